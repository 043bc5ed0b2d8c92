#pragma once

#include "core/hanoi/move_line.h"
#include "core/hanoi/timeline.h"

#include <array>
#include <vector>

namespace triptych::hanoi {

/// Beyond this the 3^n nodes are too close to tell apart.
inline constexpr int maxGraphDisks = 6;

/// Every position, and every legal move between two, laid out as the Sierpinski triangle. Of a tall
/// tower it shows the largest disks: each node then stands for every position of the smaller disks.
class StateGraph {
public:
    struct Node {
        /// Of the disks shown.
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

    /// A walk arrives at `node` after `step` moves.
    struct Visit {
        StepNumber step = 0;
        int node = 0;
    };

    explicit StateGraph(const std::vector<Colour>& colours);

    [[nodiscard]] const std::vector<Node>& nodes() const { return m_nodes; }
    [[nodiscard]] const std::vector<Edge>& edges() const { return m_edges; }
    /// The length of the triangle's side, in edges.
    [[nodiscard]] int side() const { return m_side; }
    /// How many of the smallest disks are left out.
    [[nodiscard]] int hiddenDisks() const { return m_hiddenDisks; }
    /// The position may have the hidden disks or not.
    [[nodiscard]] int indexOf(const Position& position) const;

    /// The start, and then every move of a disk that is shown.
    [[nodiscard]] std::vector<Visit> walkOf(const Timeline& timeline) const;
    [[nodiscard]] std::vector<Visit> walkOf(const MoveLine& line) const;

private:
    void extendWalk(std::vector<Visit>& walk, const Timeline& timeline, const Call& call) const;

    int m_hiddenDisks;
    int m_disks;
    int m_side;
    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
};

} // namespace triptych::hanoi
