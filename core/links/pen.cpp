#include "core/links/pen.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace triptych::links {

Pen::Pen(const Drawing& drawing, Cell cell, Tool tool)
    : m_before(drawing),
      m_drawing(drawing),
      m_pair(drawing.pairAt(cell).value_or(nobody)),
      m_tool(tool),
      m_path{cell} {
    if (m_pair != nobody && !drawing.isEnd(cell)) {
        const Path& piece = *drawing.pieceAt(cell);
        m_path.assign(piece.begin(), std::ranges::find(piece, cell) + 1);
    }
    drawWithFragment();
}

std::optional<Pen> Pen::holdAt(const Drawing& drawing, Cell cell) {
    return drawing.pairAt(cell) ? std::optional(Pen(drawing, cell, Tool::WholePath)) : std::nullopt;
}

std::optional<Pen> Pen::startAt(const Drawing& drawing, Cell cell) {
    if (!drawing.puzzle().isPlayable(cell)) {
        return std::nullopt;
    }
    const std::optional<int> pair = drawing.pairAt(cell);
    if (!pair) {
        return Pen(drawing, cell, Tool::Fragment);
    }
    const Cell start = drawing.isEnd(cell) ? cell : drawing.pieceAt(cell)->front();
    const bool hasOtherHalf =
        !drawing.isJoined(*pair) && drawing.linksAt(otherEnd(drawing.puzzle().pairs[*pair], start)) != 0;
    return Pen(drawing, cell, hasOtherHalf ? Tool::HalfPath : Tool::WholePath);
}

std::optional<Stroke> Pen::stroke() const {
    return m_drawing == m_before ? std::nullopt : std::optional(strokeThrough(m_drawnPath));
}

std::optional<Refusal> Pen::moveTo(Cell target) {
    if (const auto found = std::ranges::find(m_path, target); found != m_path.end()) {
        m_path.erase(found + 1, m_path.end());
    }
    draw(m_path);
    std::optional<Refusal> refusal;
    while (!refusal && tip() != target && (m_pair == nobody || !m_drawing.isJoined(m_pair))) {
        refusal = stepTowards(target);
    }
    drawWithFragment();
    return refusal;
}

Move Pen::moveFromTip(Cell to) const {
    if (m_pair != nobody || m_path.size() > 1) {
        return {m_pair, tip(), to, m_tool};
    }
    const bool isAlongLink = (m_before.linksAt(tip()) & sideTowards(tip(), to)) != 0;
    return {nobody, tip(), to, isAlongLink ? Tool::Eraser : Tool::Fragment};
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
        const Move move = moveFromTip(tip() + offset);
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
    m_tool = best->tool;
    m_drawing.apply(*best);
    m_path.push_back(best->to);
    return std::nullopt;
}

/// A pair's stroke begins where it leaves what was drawn before.
Stroke Pen::strokeThrough(const Path& cells) const {
    auto first = cells.begin();
    if (const Path* piece = m_before.pieceAt(cells.front()); piece != nullptr && m_pair != nobody) {
        const auto firstNew = std::ranges::mismatch(cells, *piece).in1;
        first = firstNew == cells.begin() ? firstNew : firstNew - 1;
    }
    return {m_pair, Path(first, cells.end()), m_tool};
}

void Pen::draw(const Path& cells) {
    m_drawing = m_before;
    const Stroke stroke = strokeThrough(cells);
    // Holding a whole path at its last cell, its other end, would start it afresh.
    const bool isUnchanged =
        stroke.cells.size() == 1 && (m_pair == nobody || (cells.size() > 1 && m_before.isEnd(cells.back())));
    for (int index = 0; !isUnchanged && index < stroke.moveCount(); ++index) {
        m_drawing.apply(stroke.moveAt(index));
    }
}

void Pen::drawWithFragment() {
    m_drawnPath = m_path;
    draw(m_drawnPath);
    if (m_pair == nobody || m_path.size() < 2) {
        return;
    }
    const unsigned onward = m_before.linksAt(tip()) & ~unsigned{sideTowards(tip(), m_path.end()[-2])};
    if (!std::has_single_bit(onward) || m_drawing.isJoined(m_pair)) {
        return;
    }
    const Cell next = neighbour(tip(), static_cast<Side>(onward));
    const Path* before = m_before.pieceAt(next);
    const std::optional<int> colour = m_before.pairAt(next);
    if (before == m_before.pieceAt(m_path.front()) ||
        (colour && (colour != m_pair || m_tool == Tool::WholePath))) {
        return;
    }
    const int step = std::ranges::find(*before, next) > std::ranges::find(*before, tip()) ? 1 : -1;
    for (auto at = std::ranges::find(*before, next) - before->begin(); at >= 0 && at < std::ssize(*before);
         at += step) {
        if (std::ranges::count(m_path, (*before)[at]) > 0) {
            break;
        }
        m_drawnPath.push_back((*before)[at]);
    }
    draw(m_drawnPath);
}

} // namespace triptych::links
