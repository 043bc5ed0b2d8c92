#pragma once

#include "core/hanoi/puzzle.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

/// The puzzle taken literally, sharing no code with the solver.
namespace triptych::tests::hanoi_oracle {

using hanoi::Colour;
using hanoi::Move;
using hanoi::Position;

/// As the task writes it: `puzzleOf("hnt", "1", "3")`, or a digit for each disk.
inline hanoi::Puzzle puzzleOf(const std::string& colours, const std::string& start, const std::string& goal) {
    hanoi::Puzzle puzzle;
    for (std::size_t disk = 0; disk < colours.size(); ++disk) {
        puzzle.colours.push_back(static_cast<Colour>(colours[disk]));
        puzzle.start.push_back(static_cast<hanoi::Peg>(start[disk % start.size()] - '1'));
        puzzle.goal.push_back(static_cast<hanoi::Peg>(goal[disk % goal.size()] - '1'));
    }
    return puzzle;
}

inline std::vector<Position> neighbours(const std::vector<Colour>& colours, const Position& position) {
    static const std::map<Colour, std::vector<Move>> allowed{
        {Colour::Pink, {{0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}}},
        {Colour::BlueGreen, {{0, 1}, {1, 2}, {2, 0}}},
        {Colour::Brown, {{0, 2}, {2, 1}, {1, 0}}},
        {Colour::White, {{0, 1}, {1, 0}, {1, 2}, {2, 1}}}};
    std::vector<Position> found;
    for (std::size_t disk = 0; disk < colours.size(); ++disk) {
        for (const Move move : allowed.at(colours[disk])) {
            const auto inTheWay = [&](hanoi::Peg peg) { return peg == move.from || peg == move.to; };
            if (position[disk] == move.from &&
                std::none_of(position.begin(), position.begin() + disk, inTheWay)) {
                found.push_back(position);
                found.back()[disk] = move.to;
            }
        }
    }
    return found;
}

/// Breadth-first search, which never enters `avoided`.
inline std::map<Position, int> distancesFrom(const std::vector<Colour>& colours, const Position& start,
                                             const Position& avoided = {}) {
    std::map<Position, int> distances{{start, 0}};
    std::vector<Position> queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int distance = distances[queue[next]];
        for (const Position& after : neighbours(colours, queue[next])) {
            if (after != avoided && distances.emplace(after, distance + 1).second) {
                queue.push_back(after);
            }
        }
    }
    return distances;
}

inline int fewestMoves(const hanoi::Puzzle& puzzle) {
    return distancesFrom(puzzle.colours, puzzle.start).at(puzzle.goal);
}

} // namespace triptych::tests::hanoi_oracle
