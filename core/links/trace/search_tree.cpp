#include "core/links/trace/search_tree.h"

#include <algorithm>

namespace triptych::links {

SearchTree::SearchTree(const Backtracking& search) {
    int current = 0;
    for (int step = 1; step <= search.length(); ++step) {
        const SearchEvent& event = search.eventAt(step - 1);
        if (event.kind == SearchEventKind::Guess) {
            m_nodes.push_back(
                {current, event.guesses, m_nodes.back().row + (event.choice > 1 ? 1 : 0), step});
            m_depth = std::max(m_depth, event.guesses);
            current = static_cast<int>(m_nodes.size()) - 1;
        } else if (event.kind == SearchEventKind::Undo) {
            current = event.ways > 1 ? m_nodes[current].parent : current;
        } else if (event.kind != SearchEventKind::Forced && event.kind != SearchEventKind::Exhausted) {
            m_nodes[current].verdictStep = step;
        }
        m_nodeAt.push_back(current);
    }
}

int SearchTree::rowsAt(int step) const {
    return std::prev(std::ranges::upper_bound(m_nodes, step, {}, &Node::step))->row + 1;
}

} // namespace triptych::links
