#pragma once

#include "core/links/puzzle.h"
#include "core/links/regions.h"

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace triptych::links {

/// One of the two halves of a pair's path.
struct Half {
    int pair = 0;
    int end = 0;

    [[nodiscard]] Half partner() const { return {pair, 1 - end}; }

    friend bool operator==(const Half&, const Half&) = default;
};

/// Up to four cells. The search makes one at every node, so it stays off the heap.
struct Ways {
    std::array<Cell, 4> cells{};
    int count = 0;
};

/// The teaching search's position: each path grows from both its ends until the tips meet.
class SearchBoard {
public:
    explicit SearchBoard(const Puzzle& puzzle);

    [[nodiscard]] int pairCount() const { return static_cast<int>(m_halves.size()); }
    /// From the end to the tip. The two halves of a joined pair share their tip.
    [[nodiscard]] const Path& cellsOf(Half half) const { return m_halves[half.pair][half.end]; }
    [[nodiscard]] Cell tipOf(Half half) const { return cellsOf(half).back(); }
    [[nodiscard]] bool isJoined(int pair) const { return tipOf({pair, 0}) == tipOf({pair, 1}); }
    [[nodiscard]] std::vector<Cell> freeCells() const;
    [[nodiscard]] Regions regions() const { return {*m_puzzle, m_owners}; }
    [[nodiscard]] Answer answer() const;
    /// The pairs joined times the cells on their paths, to which a partial score is proportional.
    [[nodiscard]] int merit() const;
    /// The neighbours by which a path could enter or leave the cell: those that are free, or open tips.
    [[nodiscard]] Ways exitsOf(Cell cell) const;

    /// The free neighbours of the tip, and the partner's tip if that is a neighbour too.
    [[nodiscard]] Ways waysOf(Half half) const;
    /// The first open tip with the fewest ways; nothing once every pair is joined.
    [[nodiscard]] std::optional<Half> tightestHalf() const;

    /// A free cell with fewer than two exits.
    [[nodiscard]] std::optional<Cell> deadEnd() const;
    /// A pair whose tips no free cells connect.
    [[nodiscard]] std::optional<int> strandedPair(const Regions& regions) const;
    /// A cell of a region that no pair can both enter and leave.
    [[nodiscard]] std::optional<Cell> unreachableRegion(const Regions& regions) const;

    void extend(Half half, Cell cell);
    void retract(Half half);

    friend bool operator==(const SearchBoard& a, const SearchBoard& b) { return a.m_halves == b.m_halves; }

private:
    [[nodiscard]] bool isFree(Cell cell) const;
    [[nodiscard]] bool isOpenTip(Cell cell) const;

    std::shared_ptr<const Puzzle> m_puzzle;
    GridSize m_size;
    Owners m_owners;
    std::vector<std::array<Path, 2>> m_halves;
};

} // namespace triptych::links
