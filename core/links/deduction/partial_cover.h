#pragma once

#include "core/links/deduction/deduction.h"
#include "core/links/regions.h"

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace triptych::links {

/// The links that are certain and the edges that are still open, with undo. An edge closes by itself when a
/// cell has all its links, and when it would join two colours or close a loop.
class PartialCover {
public:
    /// What is known of one cell. Cells are named by their index.
    struct Node {
        /// Sums of sides.
        std::uint8_t open = 0;
        std::uint8_t links = 0;
        /// How many more links it needs.
        int need = 0;
        /// For an end or a tip that leads to one, its pair.
        int pair = nobody;
        /// For a tip that has no colour, the other tip of its piece. An empty cell is its own.
        int mate = nobody;

        /// How many of its open sides will stay unused. Below zero, the cell cannot be covered.
        [[nodiscard]] int slack() const { return std::popcount(open) - need; }
        [[nodiscard]] bool isForced() const { return need > 0 && slack() == 0; }
    };

    struct Edge {
        int cell = 0;
        Side side = Right;
    };

    /// The links must be such as a `Drawing` can hold.
    PartialCover(const Puzzle& puzzle, const Marks& marks);

    [[nodiscard]] GridSize size() const { return m_size; }
    [[nodiscard]] int pairCount() const { return m_pairCount; }
    [[nodiscard]] const Node& at(int cell) const { return m_nodes[cell]; }
    [[nodiscard]] int next(int cell, Side side) const { return cell + m_offsets[side]; }
    [[nodiscard]] bool isOpen(Edge edge) const { return (at(edge.cell).open & edge.side) != 0; }
    [[nodiscard]] Edge firstOpenEdge(int cell) const;
    [[nodiscard]] Edge edgeOf(const Link& link) const;
    [[nodiscard]] Link linkOf(Edge edge) const;
    /// How many cells lack a link.
    [[nodiscard]] int unfinishedCells() const;

    /// The edge must be open.
    void link(Edge edge);
    void close(Edge edge);

    /// Each change is numbered. `undo` goes back to when there were so many.
    [[nodiscard]] std::size_t changeCount() const { return m_trail.size(); }
    [[nodiscard]] int changedCell(std::size_t change) const { return m_trail[change].cell; }
    /// Whether a cell that has changed since then can no longer be covered.
    [[nodiscard]] bool hasDeadCellSince(std::size_t change) const;
    void undo(std::size_t changes);

private:
    struct Change {
        int cell;
        Node before;
    };

    Node& edit(int cell);
    /// Closes the edges by which a tip would meet another colour, or its own piece.
    void closeClashes(int tip);

    GridSize m_size;
    int m_pairCount;
    /// Indexed by side.
    std::array<int, Left + 1> m_offsets{};
    std::vector<Node> m_nodes;
    std::vector<Change> m_trail;
};

} // namespace triptych::links
