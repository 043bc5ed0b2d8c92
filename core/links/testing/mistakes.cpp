#include "core/links/testing/mistakes.h"

#include "core/links/scoring.h"

#include <algorithm>
#include <bit>

namespace triptych::links::testing {
namespace {

bool isLegal(const Puzzle& puzzle, const Answer& answer) {
    return scoreAnswer(puzzle, answer).score > 0.0;
}

Answer withLinksReturned(GridSize size, const Answer& answer) {
    Answer returned = answer;
    for (int index = 0; index < size.area(); ++index) {
        for (const Side side : allSides) {
            if (const Cell other = neighbour(size.cellAt(index), side);
                (answer[index] & side) != 0 && size.contains(other)) {
                returned[size.indexOf(other)] |= opposite(side);
            }
        }
    }
    return returned;
}

bool isLegalWithOtherBits(const Puzzle& puzzle, const Answer& answer) {
    auto meanings = allSides;
    while (std::ranges::next_permutation(meanings).found) {
        Answer translated(answer.size());
        for (std::size_t index = 0; index < answer.size(); ++index) {
            for (std::size_t bit = 0; bit < allSides.size(); ++bit) {
                translated[index] |= (answer[index] & allSides[bit]) != 0 ? meanings[bit] : 0;
            }
        }
        if (isLegal(puzzle, translated)) {
            return true;
        }
    }
    return false;
}

/// An end has one link. A path through it gives it at least two.
bool passesThroughAnEnd(const Puzzle& puzzle, const Answer& answer) {
    const auto isCrossed = [&](Cell end) { return std::popcount(answer[puzzle.size.indexOf(end)]) > 1; };
    return answer == withLinksReturned(puzzle.size, answer) &&
           std::ranges::any_of(puzzle.pairs,
                               [&](const Pair& pair) { return std::ranges::any_of(pair.ends, isCrossed); });
}

/// Whether the cells that no other path or end takes offer no shorter way.
bool isShortest(const Puzzle& puzzle, const Answer& answer, const Path& path) {
    constexpr int closed = -1;
    const GridSize size = puzzle.size;
    // For each cell, the length of the shortest way to it, or 0 while it is open.
    std::vector<int> lengths(answer.size());
    std::ranges::transform(answer, lengths.begin(), [](int links) { return links == 0 ? 0 : closed; });
    for (const Pair& pair : puzzle.pairs) {
        lengths[size.indexOf(pair.ends[0])] = lengths[size.indexOf(pair.ends[1])] = closed;
    }
    for (const Cell cell : path) {
        lengths[size.indexOf(cell)] = 0;
    }
    Path queue{path.front()};
    lengths[size.indexOf(path.front())] = 1;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell cell = queue[next];
        for (const Side side : allSides) {
            if (const Cell other = neighbour(cell, side);
                puzzle.canLink(cell, side) && lengths[size.indexOf(other)] == 0) {
                lengths[size.indexOf(other)] = lengths[size.indexOf(cell)] + 1;
                queue.push_back(other);
            }
        }
    }
    return lengths[size.indexOf(path.back())] == std::ssize(path);
}

} // namespace

bool followsFrom(Mistake mistake, const Puzzle& puzzle, const Answer& answer) {
    const Scorecard card = scoreAnswer(puzzle, answer);
    switch (mistake) {
    case Mistake::LinksNotReturned:
        return card.fault && isLegal(puzzle, withLinksReturned(puzzle.size, answer));
    case Mistake::BitsInWrongOrder:
        return card.fault && isLegalWithOtherBits(puzzle, answer);
    case Mistake::ThroughOtherEnds:
        return passesThroughAnEnd(puzzle, answer);
    case Mistake::ShortestPathsOnly:
        break;
    }
    return card.score > 0.0 && std::ranges::all_of(card.paths, [&](const Path& path) {
               return path.empty() || isShortest(puzzle, answer, path);
           });
}

} // namespace triptych::links::testing
