#pragma once

#include "core/links/puzzle.h"
#include "core/links/regions.h"

#include <memory>
#include <optional>
#include <vector>

namespace triptych::links {

/// Takes hold of a pair's path at `from`, dropping whatever lies beyond, and extends it to `to`.
/// Taking hold of an end starts the path afresh. With `to` equal to `from`, the path is only shortened.
struct Move {
    int pair = 0;
    Cell from;
    Cell to;

    [[nodiscard]] bool extends() const { return from != to; }

    friend bool operator==(const Move&, const Move&) = default;
};

enum class Refusal {
    NothingToHold, ///< `from` is neither an end of the pair nor on its path.
    OffBoard,
    NotNeighbour,
    OtherEnd, ///< `to` is an end of another pair.
    OwnPath,  ///< The path would run into itself.
};

/// Paths as a person draws them: at most one a pair, whole or partial, never sharing a cell.
class Drawing {
public:
    explicit Drawing(Puzzle puzzle);

    [[nodiscard]] const Puzzle& puzzle() const { return *m_puzzle; }
    /// For each pair, a path from either of its ends: empty, or of two cells or more.
    [[nodiscard]] const std::vector<Path>& paths() const { return m_paths; }
    /// The pair whose end or path is in the cell.
    [[nodiscard]] std::optional<int> pairAt(Cell cell) const;
    [[nodiscard]] bool isEnd(Cell cell) const;
    [[nodiscard]] bool isJoined(int pair) const;

    [[nodiscard]] int pairsJoined() const;
    /// The cells on paths, whole or partial.
    [[nodiscard]] int cellsDrawn() const;
    /// The cells on whole paths, which alone count towards the score.
    [[nodiscard]] int cellsCovered() const;
    [[nodiscard]] double score() const;
    [[nodiscard]] bool isFull() const;
    /// The path's tip and the end that it must reach, or the two ends if nothing is drawn.
    [[nodiscard]] std::array<Cell, 2> gapOf(int pair) const;
    /// The pairs that cannot be joined without taking back something drawn.
    [[nodiscard]] std::vector<int> cutOffPairs() const;
    /// Where the path can go from `from` without cutting another.
    [[nodiscard]] std::vector<Cell> waysFrom(int pair, Cell from) const;

    [[nodiscard]] std::optional<Refusal> refusalOf(const Move& move) const;
    /// The pair whose path the move would cut.
    [[nodiscard]] std::optional<int> pairCutBy(const Move& move) const;
    /// The move must not be refused. A path that it crosses is cut off just before the crossing.
    void apply(const Move& move);

    friend bool operator==(const Drawing& a, const Drawing& b) { return a.m_paths == b.m_paths; }

private:
    void shorten(int pair, std::size_t length);

    std::shared_ptr<const Puzzle> m_puzzle;
    std::vector<Path> m_paths;
    Owners m_owners;
};

/// Owners on a board with nothing drawn.
[[nodiscard]] Owners ownersOfEnds(const Puzzle& puzzle);

[[nodiscard]] inline Cell otherEnd(const Pair& pair, Cell end) {
    return pair.ends[0] == end ? pair.ends[1] : pair.ends[0];
}

} // namespace triptych::links
