#include "core/links/deduction/partial_cover.h"

#include <algorithm>

namespace triptych::links {

PartialCover::PartialCover(const Puzzle& puzzle, const Marks& marks)
    : m_size(puzzle.size), m_pairCount(static_cast<int>(puzzle.pairs.size())), m_nodes(puzzle.size.area()) {
    for (const Side side : allSides) {
        m_offsets[side] = m_size.indexOf(neighbour({}, side));
    }
    for (int cell = 0; cell < m_size.area(); ++cell) {
        if (puzzle.isPlayable(m_size.cellAt(cell))) {
            m_nodes[cell] = {.need = 2, .mate = cell};
        }
        for (const Side side : allSides) {
            m_nodes[cell].open |= puzzle.canLink(m_size.cellAt(cell), side) ? unsigned{side} : 0U;
        }
    }
    for (int pair = 0; pair < m_pairCount; ++pair) {
        for (const Cell end : puzzle.pairs[pair].ends) {
            Node& node = m_nodes[m_size.indexOf(end)];
            node = {.open = node.open, .need = 1, .pair = pair};
            closeClashes(m_size.indexOf(end));
        }
    }
    for (const Link& drawn : marks.links) {
        link(edgeOf(drawn));
    }
    for (const Link& cross : marks.crosses) {
        close(edgeOf(cross));
    }
    m_trail.clear();
}

PartialCover::Edge PartialCover::firstOpenEdge(int cell) const {
    return {cell, allSides[std::countr_zero(at(cell).open)]};
}

PartialCover::Edge PartialCover::edgeOf(const Link& link) const {
    return {m_size.indexOf(link.from), sideTowards(link.from, link.to)};
}

Link PartialCover::linkOf(Edge edge) const {
    const Cell from = m_size.cellAt(edge.cell);
    return {from, neighbour(from, edge.side)};
}

int PartialCover::unfinishedCells() const {
    return static_cast<int>(std::ranges::count_if(m_nodes, [](const Node& node) { return node.need > 0; }));
}

void PartialCover::link(Edge edge) {
    const Edge back{next(edge.cell, edge.side), opposite(edge.side)};
    const std::array tips{at(edge.cell).mate, at(back.cell).mate};
    const int pair = std::max(at(edge.cell).pair, at(back.cell).pair);
    close(edge);
    for (const Edge half : {edge, back}) {
        Node& node = m_nodes[half.cell];
        node.links |= half.side;
        if (--node.need == 0) {
            while (node.open != 0) {
                close(firstOpenEdge(half.cell));
            }
        }
    }
    for (const int which : {0, 1}) {
        if (tips[which] != nobody) {
            Node& tip = edit(tips[which]);
            tip.mate = tips[1 - which];
            tip.pair = pair;
            closeClashes(tips[which]);
        }
    }
}

void PartialCover::close(Edge edge) {
    edit(edge.cell).open &= ~unsigned{edge.side};
    edit(next(edge.cell, edge.side)).open &= ~unsigned{opposite(edge.side)};
}

bool PartialCover::hasDeadCellSince(std::size_t change) const {
    for (; change < m_trail.size(); ++change) {
        if (at(changedCell(change)).slack() < 0) {
            return true;
        }
    }
    return false;
}

void PartialCover::undo(std::size_t changes) {
    for (; m_trail.size() > changes; m_trail.pop_back()) {
        m_nodes[m_trail.back().cell] = m_trail.back().before;
    }
}

PartialCover::Node& PartialCover::edit(int cell) {
    m_trail.push_back({cell, m_nodes[cell]});
    return m_nodes[cell];
}

void PartialCover::closeClashes(int tip) {
    const Node& node = at(tip);
    for (const Side side : allSides) {
        if ((node.open & side) == 0) {
            continue;
        }
        const int other = at(next(tip, side)).pair;
        if (next(tip, side) == node.mate || (node.pair != nobody && other != nobody && other != node.pair)) {
            close({tip, side});
        }
    }
}

} // namespace triptych::links
