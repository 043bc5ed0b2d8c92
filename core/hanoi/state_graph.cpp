#include "core/hanoi/state_graph.h"

#include "core/hanoi/rules.h"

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
    : m_disks(static_cast<int>(colours.size())), m_side((1 << m_disks) - 1) {
    const std::vector<Colour> unrestricted(colours.size(), Colour::Pink);
    Position position = towerOn(0, m_disks);
    do {
        const int index = static_cast<int>(m_nodes.size());
        m_nodes.push_back({position, weightsOf(position)});
        for (const Move move : legalMoves(unrestricted, position)) {
            if (move.from < move.to) {
                const int disk = *Stacks(position).top(move.from);
                m_edges.push_back({index, indexOf(afterMove(position, move)), disk,
                                   mayMove(colours[disk], move),
                                   mayMove(colours[disk], {move.to, move.from})});
            }
        }
    } while (advancePosition(position));
}

int StateGraph::indexOf(const Position& position) const {
    int index = 0;
    for (int disk = m_disks - 1; disk >= 0; --disk) {
        index = index * pegCount + position[disk];
    }
    return index;
}

} // namespace triptych::hanoi
