#include "core/links/hint.h"

#include "core/links/scoring.h"

#include <algorithm>

namespace triptych::links {

namespace {

/// Whether a path could still enter or leave the cell.
bool isOpen(const Drawing& drawing, Cell cell) {
    if (!drawing.puzzle().size.contains(cell)) {
        return false;
    }
    const auto pair = drawing.pairAt(cell);
    if (!pair) {
        return true;
    }
    const Path& path = drawing.paths()[*pair];
    return !drawing.isJoined(*pair) &&
           (path.empty() || cell == path.back() || (drawing.isEnd(cell) && cell != path.front()));
}

} // namespace

HintReason reasonFor(const Drawing& drawing, const Move& move) {
    if (drawing.waysFrom(move.pair, move.from).size() == 1) {
        return HintReason::OnlyWay;
    }
    const auto ways =
        std::ranges::count_if(allSides, [&](Side side) { return isOpen(drawing, neighbour(move.to, side)); });
    return !drawing.pairAt(move.to) && ways == 2 ? HintReason::SavesCell : HintReason::LeadsToGoal;
}

std::vector<Stroke> strokesTowards(const Drawing& drawing, const std::vector<Path>& goal) {
    std::vector<Stroke> strokes;
    std::vector<Stroke> extensions;
    for (int pair = 0; pair < std::ssize(goal); ++pair) {
        const Path& drawn = drawing.paths()[pair];
        Path wanted = goal[pair];
        if (!drawn.empty() && !wanted.empty() && wanted.front() != drawn.front()) {
            std::ranges::reverse(wanted);
        }
        const auto kept =
            std::max<std::ptrdiff_t>(1, std::ranges::mismatch(drawn, wanted).in1 - drawn.begin());
        if (kept < std::ssize(drawn)) {
            strokes.push_back({pair, {drawn[kept - 1]}});
        }
        if (kept < std::ssize(wanted)) {
            extensions.push_back({pair, Path(wanted.begin() + kept - 1, wanted.end())});
        }
    }
    strokes.insert(strokes.end(), extensions.begin(), extensions.end());
    return strokes;
}

std::optional<Hint> hintTowards(const Drawing& drawing, const std::vector<Path>& goal) {
    std::optional<Hint> best;
    const auto rank = [&](const Hint& hint) {
        return std::pair(hint.reason, drawing.paths()[hint.move.pair].empty());
    };
    const auto consider = [&](const Move& move) {
        const Hint hint{move, reasonFor(drawing, move)};
        if (!best || rank(hint) < rank(*best)) {
            best = hint;
        }
    };
    for (const auto& [pair, cells] : strokesTowards(drawing, goal)) {
        if (cells.size() == 1) {
            return Hint{{pair, cells[0], cells[0]}, HintReason::TakeBack};
        }
        consider({pair, cells[0], cells[1]});
        if (drawing.paths()[pair].empty()) {
            consider({pair, cells.back(), cells[cells.size() - 2]});
        }
    }
    return best;
}

} // namespace triptych::links
