#pragma once

#include "core/hanoi/puzzle.h"

#include <array>
#include <vector>

namespace triptych::hanoi {

/// Beyond this the 3^n nodes are too close to tell apart.
inline constexpr int maxGraphDisks = 6;

/// Every position, and every legal move between two, laid out as the Sierpinski triangle.
class StateGraph {
public:
    struct Node {
        Position position;
        /// How strongly each peg's corner of the triangle pulls the node. They add up to `side()`.
        std::array<int, pegCount> weights{};
    };

    /// Two nodes next to each other in the triangle. The colours may forbid either way between them.
    struct Edge {
        int first = 0;
        int second = 0;
        int disk = 0;
        bool forwards = false;
        bool backwards = false;
    };

    /// For up to `maxGraphDisks` disks.
    explicit StateGraph(const std::vector<Colour>& colours);

    [[nodiscard]] const std::vector<Node>& nodes() const { return m_nodes; }
    [[nodiscard]] const std::vector<Edge>& edges() const { return m_edges; }
    /// The length of the triangle's side, in edges.
    [[nodiscard]] int side() const { return m_side; }
    /// Disks larger than the graph's are ignored.
    [[nodiscard]] int indexOf(const Position& position) const;

private:
    int m_disks;
    int m_side;
    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
};

} // namespace triptych::hanoi
