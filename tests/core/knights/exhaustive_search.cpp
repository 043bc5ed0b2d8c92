#include "tests/core/knights/exhaustive_search.h"

#include <cstdlib>
#include <deque>
#include <set>
#include <utility>

namespace triptych::tests {
namespace {

bool isJump(int rows, int columns) {
    return std::abs(rows * columns) == 2;
}

bool isStep(int rows, int columns) {
    return std::max(std::abs(rows), std::abs(columns)) == 1;
}

std::vector<Cell> targets(GridSize size, Cell from, bool (*isMove)(int, int)) {
    std::vector<Cell> squares;
    for (int rows = -2; rows <= 2; ++rows) {
        for (int columns = -2; columns <= 2; ++columns) {
            if (const Cell to = from + Cell{rows, columns}; isMove(rows, columns) && size.contains(to)) {
                squares.push_back(to);
            }
        }
    }
    return squares;
}

struct GameState {
    Cell king;
    std::vector<Cell> knights;
    int carrier = -1;

    friend auto operator<=>(const GameState&, const GameState&) = default;
};

std::vector<GameState> successors(GridSize size, const GameState& state, knights::Riding riding) {
    std::vector<GameState> next;
    if (state.carrier < 0) {
        for (const Cell to : targets(size, state.king, isStep)) {
            next.push_back({to, state.knights});
        }
    }
    for (int knight = 0; knight < std::ssize(state.knights); ++knight) {
        const bool mayMount =
            riding == knights::Riding::Allowed && state.carrier < 0 && state.knights[knight] == state.king;
        for (const Cell to : targets(size, state.knights[knight], isJump)) {
            GameState moved = state;
            moved.knights[knight] = to;
            if (state.carrier != knight) {
                next.push_back(moved);
            }
            if (state.carrier == knight || mayMount) {
                next.push_back({to, moved.knights, knight});
            }
        }
    }
    return next;
}

} // namespace

std::map<Cell, int> plainJumps(GridSize size, Cell start) {
    std::map<Cell, int> found{{start, 0}};
    for (std::deque queue{start}; !queue.empty(); queue.pop_front()) {
        for (const Cell to : targets(size, queue.front(), isJump)) {
            if (found.emplace(to, found[queue.front()] + 1).second) {
                queue.push_back(to);
            }
        }
    }
    return found;
}

std::map<Cell, int> searchWholeGame(const knights::Position& position, knights::Riding riding) {
    std::map<Cell, int> gathered;
    std::vector<GameState> wave{{position.king, position.knights, position.carrier.value_or(-1)}};
    std::set<GameState> seen{wave.front()};
    for (int moves = 0; !wave.empty(); ++moves) {
        for (const GameState& state : std::exchange(wave, {})) {
            if (std::ranges::count(state.knights, state.king) == std::ssize(state.knights)) {
                gathered.emplace(state.king, moves);
            }
            for (const GameState& next : successors(position.size, state, riding)) {
                if (seen.insert(next).second) {
                    wave.push_back(next);
                }
            }
        }
    }
    return gathered;
}

std::map<Cell, int> tryEveryRide(const knights::Puzzle& puzzle) {
    std::vector<std::map<Cell, int>> fromKnights;
    fromKnights.reserve(puzzle.knights.size());
    for (const Cell knight : puzzle.knights) {
        fromKnights.push_back(plainJumps(puzzle.size, knight));
    }
    const auto steps = [&](Cell to) {
        return std::max(std::abs(to.row - puzzle.king.row), std::abs(to.column - puzzle.king.column));
    };
    std::map<Cell, int> gathered;
    for (int index = 0; index < puzzle.size.area(); ++index) {
        const Cell meeting = puzzle.size.cellAt(index);
        if (!std::ranges::all_of(fromKnights, [&](const auto& jumps) { return jumps.contains(meeting); })) {
            continue;
        }
        const std::map<Cell, int> toMeeting = plainJumps(puzzle.size, meeting);
        int ownJumps = 0;
        int king = steps(meeting);
        for (const std::map<Cell, int>& jumps : fromKnights) {
            const int own = jumps.at(meeting);
            ownJumps += own;
            // Both maps hold the same squares, so they can be read side by side.
            auto onward = toMeeting.begin();
            for (const auto& [pickup, fetch] : jumps) {
                king = std::min(king, steps(pickup) + fetch + (onward++)->second - own);
            }
        }
        gathered[meeting] = ownJumps + king;
    }
    return gathered;
}

std::optional<int> leastOf(const std::map<Cell, int>& moves) {
    std::optional<int> least;
    for (const auto& [square, count] : moves) {
        least = std::min(count, least.value_or(count));
    }
    return least;
}

} // namespace triptych::tests
