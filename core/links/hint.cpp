#include "core/links/hint.h"

#include "core/links/scoring.h"

#include <algorithm>

namespace triptych::links {

namespace {

/// Whether a path could still enter or leave the cell.
bool isOpen(const Drawing& drawing, Cell cell) {
    const auto pair = drawing.pairAt(cell);
    if (!pair) {
        return true;
    }
    return !drawing.isJoined(*pair) && std::ranges::count(drawing.gapOf(*pair), cell) > 0;
}

/// One for each link of a fragment that the goal does not have.
std::vector<Stroke> erasersTowards(const Drawing& drawing, const std::vector<Path>& goal) {
    std::vector<Stroke> erasers;
    const GridSize size = drawing.puzzle().size;
    const Answer wanted = answerFrom(size, goal);
    for (const Path& fragment : goal.empty() ? goal : drawing.fragments()) {
        for (std::size_t at = 1; at < fragment.size(); ++at) {
            if ((wanted[size.indexOf(fragment[at])] & sideTowards(fragment[at], fragment[at - 1])) == 0) {
                erasers.push_back({nobody, {fragment[at - 1], fragment[at]}, Tool::Eraser});
            }
        }
    }
    return erasers;
}

} // namespace

HintReason reasonFor(const Drawing& drawing, const Move& move) {
    if (drawing.waysFrom(move.pair, move.from).size() == 1) {
        return HintReason::OnlyWay;
    }
    const auto ways = std::ranges::count_if(allSides, [&](Side side) {
        return drawing.puzzle().canLink(move.to, side) && isOpen(drawing, neighbour(move.to, side));
    });
    return !drawing.pairAt(move.to) && ways == 2 ? HintReason::SavesCell : HintReason::LeadsToGoal;
}

std::vector<Stroke> strokesTowards(const Drawing& drawing, const std::vector<Path>& goal) {
    std::vector<Stroke> strokes = erasersTowards(drawing, goal);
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
    for (const Stroke& stroke : strokesTowards(drawing, goal)) {
        const auto& [pair, cells, tool] = stroke;
        if (cells.size() == 1 || tool == Tool::Eraser) {
            return Hint{stroke.moveAt(0), HintReason::TakeBack};
        }
        consider({pair, cells[0], cells[1]});
        if (drawing.paths()[pair].empty()) {
            consider({pair, cells.back(), cells[cells.size() - 2]});
        }
    }
    return best;
}

} // namespace triptych::links
