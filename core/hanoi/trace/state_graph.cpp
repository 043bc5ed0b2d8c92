#include "core/hanoi/trace/state_graph.h"

#include "core/hanoi/rules.h"

#include <algorithm>
#include <utility>

namespace triptych::hanoi {
namespace {

/// The largest disk picks a third of the triangle. Two thirds touch where the smaller disks are on the
/// remaining peg, so each third is a smaller graph mirrored about its own corner.
std::array<int, pegCount> weightsOf(const Position& position) {
    std::array<int, pegCount> weights{};
    auto cornerOf = allPegs;
    for (int disk = static_cast<int>(position.size()) - 1; disk >= 0; --disk) {
        const Peg peg = position[disk];
        weights[cornerOf[peg]] += 1 << disk;
        std::swap(cornerOf[(peg + 1) % pegCount], cornerOf[(peg + 2) % pegCount]);
    }
    return weights;
}

/// Counts in base three, and says whether there was a next position.
bool advancePosition(Position& position) {
    for (Peg& peg : position) {
        peg = static_cast<Peg>((peg + 1) % pegCount);
        if (peg != 0) {
            return true;
        }
    }
    return false;
}

} // namespace

StateGraph::StateGraph(const std::vector<Colour>& colours)
    : m_hiddenDisks(std::max(0, static_cast<int>(colours.size()) - maxGraphDisks)),
      m_disks(static_cast<int>(colours.size()) - m_hiddenDisks),
      m_side((1 << m_disks) - 1) {
    const std::vector<Colour> unrestricted(colours.size(), Colour::Pink);
    Position position = towerOn(0, m_disks);
    do {
        const int index = static_cast<int>(m_nodes.size());
        m_nodes.push_back({position, weightsOf(position)});
        for (const Move move : legalMoves(unrestricted, position)) {
            if (move.from < move.to) {
                const int disk = m_hiddenDisks + *Stacks(position).top(move.from);
                m_edges.push_back({index, indexOf(afterMove(position, move)), disk,
                                   mayMove(colours[disk], move),
                                   mayMove(colours[disk], {move.to, move.from})});
            }
        }
    } while (advancePosition(position));
}

int StateGraph::indexOf(const Position& position) const {
    int index = 0;
    for (int fromLargest = 1; fromLargest <= m_disks; ++fromLargest) {
        index = index * pegCount + position[position.size() - fromLargest];
    }
    return index;
}

std::vector<StateGraph::Visit> StateGraph::walkOf(const Timeline& timeline) const {
    std::vector<Visit> walk{{0, indexOf(timeline.puzzle().start)}};
    extendWalk(walk, timeline, timeline.wholeCall());
    return walk;
}

std::vector<StateGraph::Visit> StateGraph::walkOf(const MoveLine& line) const {
    std::vector<Visit> walk{{0, indexOf(line.puzzle().start)}};
    const auto reach = [&](StepNumber step, int node) {
        if (node != walk.back().node) {
            walk.push_back({step, node});
        }
    };
    for (const MoveLine::Leg& leg : line.legs()) {
        const Timeline way({line.puzzle().colours, leg.start, line.puzzle().goal});
        for (const Visit& visit : walkOf(way)) {
            if (visit.step <= leg.followed) {
                reach(leg.first + visit.step, visit.node);
            }
        }
        Stacks stacks(way.stateAt(leg.followed));
        StepNumber step = leg.first + leg.followed;
        for (const Move move : leg.moves) {
            stacks.apply(move);
            reach(++step, indexOf(stacks.position()));
        }
    }
    return walk;
}

void StateGraph::extendWalk(std::vector<Visit>& walk, const Timeline& timeline, const Call& call) const {
    if (call.task.disks <= m_hiddenDisks) {
        return;
    }
    if (call.task.isSingleMove()) {
        Position shown = m_nodes[walk.back().node].position;
        shown[call.task.disks - 1 - m_hiddenDisks] = call.task.to;
        walk.push_back({call.end(), indexOf(shown)});
    }
    for (const Call& child : timeline.childrenOf(call)) {
        extendWalk(walk, timeline, child);
    }
}

} // namespace triptych::hanoi
