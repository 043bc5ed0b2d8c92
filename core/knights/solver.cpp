#include "core/knights/solver.h"

#include "core/knights/heat_map.h"

namespace triptych::knights {
namespace {

/// A meeting square, ordered by its moves and then by its place on the board.
struct Candidate {
    int moves = 0;
    Cell square;

    friend auto operator<=>(const Candidate&, const Candidate&) = default;
};

std::optional<Candidate> bestOfHeatMap(const Position& position, Riding riding, const std::stop_token& stop) {
    const std::optional<HeatMap> map = heatMapOf(position, riding, stop);
    if (!map) {
        return std::nullopt;
    }
    const Cell square = map->bestSquares().front();
    return Candidate{map->at(square), square};
}

// The knights' own jumps are a lower bound on a square's moves, and the king adds little to them. So the
// square that suits the knights best rules out nearly all the others before the king is considered.
std::optional<Candidate> bestMeeting(const Position& position, Riding riding, const std::stop_token& stop) {
    const std::optional<Totals> totals = totalJumps(position.size, position.knights, stop);
    if (!totals) {
        return std::nullopt;
    }
    const auto least = std::ranges::min_element(*totals);
    if (*least == noTotal) {
        return std::nullopt;
    }
    const auto withKing = [&](Candidate bound) {
        return Candidate{bound.moves + kingCostAt(position, bound.square, riding), bound.square};
    };
    const Candidate first{*least, position.size.cellAt(static_cast<int>(least - totals->begin()))};
    Candidate best = withKing(first);

    std::vector<Candidate> rivals;
    for (int index = 0; index < position.size.area(); ++index) {
        if (const Candidate bound{(*totals)[index], position.size.cellAt(index)};
            bound < best && bound != first) {
            rivals.push_back(bound);
        }
    }
    // The king costs two searches a square, or two a knight for all squares at once: take the fewer.
    if (rivals.size() > position.knights.size()) {
        return bestOfHeatMap(position, riding, stop);
    }
    std::ranges::sort(rivals);
    for (const Candidate& bound : rivals) {
        if (stop.stop_requested()) {
            return std::nullopt;
        }
        if (bound < best) {
            best = std::min(best, withKing(bound));
        }
    }
    return best;
}

} // namespace

Solution solve(const Puzzle& puzzle, const std::stop_token& stop) {
    return solve(startOf(puzzle), Riding::Allowed, stop);
}

Solution solve(const Position& position, Riding riding, const std::stop_token& stop) {
    if (const std::optional<Obstacle> obstacle = obstacleOf(position)) {
        return {Outcome::Impossible, std::nullopt, obstacle};
    }
    if (const std::optional<Candidate> best = bestMeeting(position, riding, stop)) {
        return {Outcome::Solved, gatherAt(position, best->square, riding)};
    }
    return {Outcome::Cancelled};
}

std::optional<int> fewestMoves(const Puzzle& puzzle, const std::stop_token& stop) {
    return fewestMoves(startOf(puzzle), stop);
}

std::optional<int> fewestMoves(const Position& position, const std::stop_token& stop) {
    const std::optional<Candidate> best = bestMeeting(position, Riding::Allowed, stop);
    return best ? std::optional(best->moves) : std::nullopt;
}

std::optional<Obstacle> obstacleOf(const Position& position) {
    if (position.knights.empty()) {
        return std::nullopt;
    }
    const Cell first = position.knights.front();
    const DistanceTable reach = jumpsFrom(position.size, first);
    const auto apart = std::ranges::find_if(position.knights, [&](Cell to) { return !reach.reaches(to); });
    if (apart == position.knights.end()) {
        return std::nullopt;
    }
    if (knightMoves(position, 0).empty()) {
        return Obstacle{Obstacle::Kind::Stuck, first, *apart};
    }
    if (knightMoves(position, static_cast<int>(apart - position.knights.begin())).empty()) {
        return Obstacle{Obstacle::Kind::Stuck, *apart, first};
    }
    return Obstacle{Obstacle::Kind::Separated, first, *apart};
}

} // namespace triptych::knights
