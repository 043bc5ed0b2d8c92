#include "core/links/pen.h"

#include <algorithm>
#include <cstdlib>

namespace triptych::links {

Pen::Pen(const Drawing& drawing, int pair, Path path)
    : m_before(drawing), m_drawing(drawing), m_pair(pair), m_path(std::move(path)) {
    redraw();
}

std::optional<Pen> Pen::holdAt(const Drawing& drawing, Cell cell) {
    const auto pair = drawing.pairAt(cell);
    if (!pair) {
        return std::nullopt;
    }
    if (drawing.isEnd(cell)) {
        return Pen(drawing, *pair, {cell});
    }
    const Path& path = drawing.paths()[*pair];
    return Pen(drawing, *pair, Path(path.begin(), std::ranges::find(path, cell) + 1));
}

std::optional<Stroke> Pen::stroke() const {
    if (m_drawing == m_before) {
        return std::nullopt;
    }
    const auto firstNew = std::ranges::mismatch(m_path, m_before.paths()[m_pair]).in1;
    return Stroke{m_pair, Path(firstNew == m_path.begin() ? firstNew : firstNew - 1, m_path.end())};
}

std::optional<Refusal> Pen::moveTo(Cell target) {
    if (const auto found = std::ranges::find(m_path, target); found != m_path.end()) {
        m_path.erase(found + 1, m_path.end());
        redraw();
        return std::nullopt;
    }
    while (tip() != target && !m_drawing.isJoined(m_pair)) {
        if (const auto refusal = stepTowards(target)) {
            return refusal;
        }
    }
    return std::nullopt;
}

std::optional<Refusal> Pen::stepTowards(Cell target) {
    const Cell gap = target - tip();
    const Cell vertical{std::clamp(gap.row, -1, 1), 0};
    const Cell horizontal{0, std::clamp(gap.column, -1, 1)};
    const bool steep = std::abs(gap.row) > std::abs(gap.column);

    // Either axis leads nearer. The longer goes first, unless it alone would cut a path.
    std::optional<Refusal> refusal;
    std::optional<Move> best;
    for (const Cell offset : {steep ? vertical : horizontal, steep ? horizontal : vertical}) {
        const Move move{m_pair, tip(), tip() + offset};
        if (!move.extends()) {
            continue;
        }
        if (const auto barred = m_drawing.refusalOf(move)) {
            refusal = refusal.value_or(*barred);
        } else if (!best || (m_drawing.pairCutBy(*best) && !m_drawing.pairCutBy(move))) {
            best = move;
        }
    }
    if (!best) {
        return refusal;
    }
    m_drawing.apply(*best);
    m_path.push_back(best->to);
    return std::nullopt;
}

void Pen::redraw() {
    m_drawing = m_before;
    m_drawing.apply({m_pair, m_path.front(), m_path.front()});
    for (std::size_t index = 1; index < m_path.size(); ++index) {
        m_drawing.apply({m_pair, m_path[index - 1], m_path[index]});
    }
}

} // namespace triptych::links
