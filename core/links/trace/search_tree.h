#pragma once

#include "core/links/trace/backtracking.h"

namespace triptych::links {

/// A search's guesses as a tree, laid out like an outline: a node's first child is in its own row, and each
/// later one starts a row. So no node moves as the tree grows. Forced moves belong to the guess before them.
class SearchTree {
public:
    struct Node {
        /// -1 for the root, which is the empty board.
        int parent = -1;
        int depth = 0;
        int row = 0;
        /// The step, from 1, that makes the guess.
        int step = 0;
        /// For a leaf, the step that prunes or solves it; otherwise 0.
        int verdictStep = 0;
    };

    explicit SearchTree(const Backtracking& search);

    /// In the order of their steps, and so of their rows.
    [[nodiscard]] const std::vector<Node>& nodes() const { return m_nodes; }
    /// Where the search stands after `step` events.
    [[nodiscard]] int nodeAt(int step) const { return m_nodeAt[step]; }
    /// How many rows the tree has after `step` events.
    [[nodiscard]] int rowsAt(int step) const;
    [[nodiscard]] int depth() const { return m_depth; }

private:
    std::vector<Node> m_nodes{Node()};
    std::vector<int> m_nodeAt{0};
    int m_depth = 0;
};

} // namespace triptych::links
