#include "core/links/solver/bands/band_finder.h"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

namespace triptych::links::solver {
namespace {

/// No edge takes more bands than this beyond its capacity.
constexpr int maxOverflow = 3;
constexpr int usualBandLength = 48;
constexpr float crossingTollSpread = 0.5F;
constexpr float unreached = std::numeric_limits<float>::max();
constexpr float expanded = -1;
/// Preparing a search takes as long for this many nodes as expanding one does.
constexpr int nodesPerEffort = 100;

/// From 1 - `spread` to 1 + `spread`, by the top bits of a number.
float factorFrom(std::uint32_t bits, float spread) {
    return 1 - spread + spread / 128 * static_cast<float>(bits >> 24U);
}

} // namespace

BandFinder::BandFinder(const Sketch& sketch, const Prices& prices, Random& random)
    : m_sketch(sketch), m_mesh(sketch.mesh()), m_prices(prices), m_random(random) {
    std::vector<int> firstNodes{0};
    for (int edge = 0; edge < m_mesh.edgeCount(); ++edge) {
        const bool isBarrier = m_mesh.isBarrier(m_mesh.forwardSideOfCut(2 * edge));
        firstNodes.push_back(firstNodes.back() + (isBarrier ? 0 : m_mesh.capacity(2 * edge) + maxOverflow));
    }
    for (int side = 0; side < m_mesh.sideCount(); ++side) {
        m_doorways.push_back({Mesh::next(side), Mesh::previous(side),
                              m_mesh.isBarrier(side) ? Mesh::noSide : m_mesh.twin(side), m_mesh.edgeCut(side),
                              firstNodes[m_mesh.edgeOf(side)], m_mesh.apex(side), m_mesh.origin(side) / 2,
                              m_mesh.origin(Mesh::next(side)) / 2, m_mesh.isForward(side)});
    }
    m_labels.resize(firstNodes.back());
    m_costs.resize(firstNodes.back(), unreached);
}

void BandFinder::begin(int pair, float budget, std::optional<float> crossingToll) {
    m_start = 2 * pair + m_random.below(2);
    m_crossingToll = crossingToll;
    m_tollSeed = static_cast<std::uint32_t>(m_random.next());
    m_noise = static_cast<std::uint32_t>(m_random.next());
    m_bestCost = budget;
    m_bestNode.reset();
    m_queue.forEachPushed([this](int node) { m_costs[node] = unreached; });
    m_queue.clear();
    m_uncrossed.clear();
    m_tolls.resize(m_sketch.cutCount());
    for (int cut = 0; cut < std::ssize(m_tolls); ++cut) {
        m_tolls[cut] =
            m_prices.overflow[cut] * static_cast<float>(m_sketch.load(cut) >= m_sketch.capacity(cut));
    }
    m_effort += 4 + std::ssize(m_costs) / nodesPerEffort;
}

std::optional<BandFinder::Found> BandFinder::find(int pair, float budget, std::optional<float> crossingToll) {
    begin(pair, budget, crossingToll);
    std::optional<Found> straight;
    if (const std::optional<int> side = m_mesh.sideJoining(pair)) {
        Found found{{}, m_sketch.bandsOver(m_mesh.edgeOf(*side))};
        const float cost = m_prices.edge[m_mesh.edgeOf(*side)] + diagonalToll(*side) +
                           crossingToll.value_or(0) * static_cast<float>(found.blockers.size());
        if (cost < budget && (crossingToll || found.blockers.empty())) {
            m_bestCost = cost;
            straight = std::move(found);
        }
    }
    for (const int side : m_mesh.sidesFrom(m_start)) {
        const int base = Mesh::next(side);
        const int third = Mesh::previous(side);
        if (m_sketch.roundApex(base) == 0 && !m_sketch.endsAtApex(side) && !m_sketch.endsAtApex(third)) {
            enter(base, m_sketch.roundApex(side), diagonalToll(side) + diagonalToll(third), -1, Exit::None);
        }
    }
    search();
    return m_bestNode ? traceBack(*m_bestNode) : straight;
}

/// It differs from pair to pair and from search to search, so that different blockers get tried.
inline float BandFinder::crossingToll(int pair) const {
    const std::uint32_t mixed = (m_tollSeed + static_cast<std::uint32_t>(pair)) * 0x9E3779B1U;
    return *m_crossingToll * factorFrom((mixed ^ (mixed >> 15U)) * 0x85EBCA6BU, crossingTollSpread);
}

/// For the full long cuts that a band, which has come by `node`, crosses as it leaves the side's triangle.
float BandFinder::longToll(int side, bool endsAtApex, int node) const {
    float toll = 0;
    for (const int cut : m_sketch.longCutsAt(side)) {
        if (m_tolls[cut] == 0) {
            continue;
        }
        const int exitBank =
            endsAtApex ? m_sketch.bankOfVertex(cut, m_mesh.apex(side)) : m_sketch.bankOfSide(cut, side);
        if (exitBank == 0) {
            continue;
        }
        int entryBank = 0;
        for (int before = node; before >= 0 && entryBank == 0; before = m_labels[before].parent) {
            entryBank = m_sketch.bankOfSide(cut, m_labels[before].side);
        }
        entryBank = entryBank != 0 ? entryBank : m_sketch.bankOfVertex(cut, m_start);
        toll += entryBank == -exitBank ? m_tolls[cut] : 0;
    }
    return toll;
}

inline float BandFinder::noise() {
    m_noise = m_noise * 1664525U + 1013904223U;
    return factorFrom(m_noise, 0.95F);
}

inline int BandFinder::forwardGap(int side, int gap) const {
    return m_doorways[side].isForward ? gap : bandCount(side) - gap;
}

/// Leaves a triangle by `leftSide`. The gap is counted from that side's far vertex.
inline void BandFinder::enter(int leftSide, int gap, float cost, int parent, Exit exit) {
    const Doorway& doorway = m_doorways[leftSide];
    const int cut = doorway.edgeCut;
    if (doorway.beyond == Mesh::noSide || m_sketch.load(cut) >= m_mesh.capacity(cut) + maxOverflow) {
        return;
    }
    if (const int along = m_sketch.bandAlong(cut / 2); along != Sketch::noPair) {
        if (!m_crossingToll) {
            return;
        }
        cost += crossingToll(along);
    }
    if (!m_sketch.longCutsAt(leftSide).empty()) {
        cost += longToll(leftSide, false, parent);
    }
    reach(doorway.beyond, gap, cost + m_prices.edge[cut / 2] * noise() + m_tolls[cut], parent, exit);
}

inline void BandFinder::reach(int side, int gap, float cost, int parent, Exit exit) {
    const Doorway& doorway = m_doorways[side];
    const int node = doorway.firstNode + forwardGap(side, gap);
    if (cost >= std::min(m_bestCost, m_costs[node])) {
        return;
    }
    // A band that hugs one of its own ends could have stopped there.
    const int pair = m_start / 2;
    if ((doorway.originPair == pair && gap == 0) || (doorway.tipPair == pair && gap == bandCount(side))) {
        return;
    }
    m_costs[node] = cost;
    m_labels[node] = {side, parent, static_cast<std::int16_t>(gap), exit};
    m_queue.push(cost, node);
}

/// Along the side come first the bands that turn round its origin, then any that ends at the apex, and
/// last those that turn round its far vertex. A gap leads wherever the bands beside it go.
inline void BandFinder::expand(int node) {
    ++m_effort;
    const float cost = std::exchange(m_costs[node], expanded);
    const Label at = m_labels[node];
    const Doorway& doorway = m_doorways[at.side];
    const int next = doorway.next;
    const int previous = doorway.previous;
    const int gapFromFar = bandCount(at.side) - at.gap;
    const bool reachesPrevious = at.gap <= m_sketch.roundApex(next) && !m_sketch.endsAtApex(next);
    const bool reachesNext = gapFromFar <= m_sketch.roundApex(previous) && !m_sketch.endsAtApex(previous);

    if (doorway.apex == (m_start ^ 1) && reachesPrevious && reachesNext && m_sketch.roundApex(at.side) == 0) {
        if (const float total =
                cost + diagonalToll(next) + diagonalToll(previous) + longToll(at.side, true, node);
            total < m_bestCost) {
            m_bestCost = total;
            m_bestNode = node;
        }
    }
    const auto costBy = [&](int otherSide, Exit zigzag) {
        return cost + diagonalToll(otherSide) + diagonalToll(at.side) * static_cast<float>(at.exit == zigzag);
    };
    if (reachesPrevious) {
        enter(previous, at.gap, costBy(next, Exit::ByNext), node, Exit::ByPrevious);
    }
    if (reachesNext) {
        enter(next, bandCount(next) - gapFromFar, costBy(previous, Exit::ByPrevious), node, Exit::ByNext);
    }
    if (m_crossingToll) {
        m_uncrossed.push_back({node, cost});
    }
}

inline void BandFinder::crossFrom(int node, float cost) {
    const Label at = m_labels[node];
    const std::vector<int>& bands = m_sketch.bandsOver(m_doorways[at.side].edgeCut / 2);
    for (const int gap : {at.gap - 1, at.gap + 1}) {
        if (gap >= 0 && gap <= std::ssize(bands)) {
            const int crossed = bands[std::min(forwardGap(at.side, at.gap), forwardGap(at.side, gap))];
            reach(at.side, gap, cost + crossingToll(crossed), node, at.exit);
        }
    }
}

/// Most searches end before a crossing could pay, so none is tried until the costs have risen that far.
void BandFinder::search() {
    const float leastToll = m_crossingToll.value_or(0) * (1 - crossingTollSpread);
    for (std::size_t next = 0;;) {
        const float crossingDue = next < m_uncrossed.size() ? m_uncrossed[next].cost + leastToll : unreached;
        if (const int node = m_queue.pop(std::min(m_bestCost, crossingDue)); node != BucketQueue::noItem) {
            if (m_costs[node] != expanded) {
                expand(node);
            }
        } else if (crossingDue < m_bestCost) {
            crossFrom(m_uncrossed[next].node, m_uncrossed[next].cost);
            ++next;
        } else {
            return;
        }
    }
}

BandFinder::Found BandFinder::traceBack(int node) const {
    Found found;
    found.band.sides.reserve(usualBandLength);
    found.band.places.reserve(usualBandLength);
    for (; node >= 0; node = m_labels[node].parent) {
        const Label& label = m_labels[node];
        const int edge = m_mesh.edgeOf(label.side);
        const int gap = forwardGap(label.side, label.gap);
        if (label.parent >= 0 && m_labels[label.parent].side == label.side) {
            found.blockers.push_back(
                m_sketch.bandsOver(edge)[std::min(gap, forwardGap(label.side, m_labels[label.parent].gap))]);
        } else if (m_sketch.bandAlong(edge) != Sketch::noPair) {
            found.blockers.push_back(m_sketch.bandAlong(edge));
        }
        found.band.sides.push_back(label.side);
        found.band.places.push_back({edge, gap});
    }
    std::ranges::reverse(found.band.sides);
    // From the far end of each edge, so that one insertion does not shift the next.
    if (found.blockers.empty()) {
        std::ranges::sort(found.band.places, std::greater());
    }
    return found;
}

} // namespace triptych::links::solver
