#include "core/links/solver/bands/band_finder.h"

#include <algorithm>
#include <functional>

namespace triptych::links::solver {
namespace {

/// No edge takes more bands than this beyond its capacity.
constexpr int maxOverflow = 6;

/// From 1 - `spread` to 1 + `spread`.
float noise(Random& random, float spread) {
    return 1 + spread * static_cast<float>(random.between(-128, 128)) / 128;
}

} // namespace

BandFinder::BandFinder(const Sketch& sketch, const Prices& prices, Random& random)
    : m_sketch(sketch), m_mesh(sketch.mesh()), m_prices(prices), m_random(random), m_firstNodes{0} {
    for (int edge = 0; edge < m_mesh.edgeCount(); ++edge) {
        m_firstNodes.push_back(m_firstNodes.back() + m_mesh.capacity(2 * edge) + maxOverflow);
    }
    m_labels.resize(m_firstNodes.back());
}

std::optional<BandFinder::Found> BandFinder::find(int pair, float budget, std::optional<float> crossingToll) {
    ++m_search;
    m_start = 2 * pair + m_random.below(2);
    m_crossingToll = crossingToll;
    m_tollSeed = m_random.next();
    m_bestCost = budget;
    m_bestNode.reset();
    m_queue.clear();

    std::optional<Found> straight;
    if (const std::optional<int> side = m_mesh.sideJoining(pair)) {
        Found found{{}, m_sketch.bandsOver(m_mesh.edgeOf(*side))};
        const float cost =
            diagonalToll(*side) + crossingToll.value_or(0) * static_cast<float>(found.blockers.size());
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
    while (!m_queue.isEmpty()) {
        const int node = m_queue.pop();
        if (m_labels[node].cost >= m_bestCost) {
            break;
        }
        if (!m_labels[node].isSettled) {
            expand(node);
        }
    }
    return m_bestNode ? traceBack(*m_bestNode) : straight;
}

/// It differs from pair to pair and from search to search, so that different blockers get tried.
float BandFinder::crossingToll(int pair) const {
    Random random(m_tollSeed + pair);
    return *m_crossingToll * noise(random, 0.5F);
}

int BandFinder::forwardGap(const Label& label) const {
    return m_mesh.isForward(label.side) ? label.gap : bandCount(label.side) - label.gap;
}

/// Leaves a triangle by `leftSide`. The gap is counted from that side's far vertex.
void BandFinder::enter(int leftSide, int gap, float cost, int parent, Exit exit) {
    const int side = m_mesh.twin(leftSide);
    if (m_mesh.isBarrier(leftSide) ||
        bandCount(side) >= m_mesh.capacity(m_mesh.edgeCut(side)) + maxOverflow) {
        return;
    }
    if (const int along = m_sketch.bandAlong(m_mesh.edgeOf(side)); along != Sketch::noPair) {
        if (!m_crossingToll) {
            return;
        }
        cost += crossingToll(along);
    }
    reach({side, gap,
           cost + m_prices.edge[m_mesh.edgeOf(side)] * noise(m_random, 0.7F) +
               overflowToll(m_mesh.edgeCut(side)),
           parent, exit, m_search});
}

void BandFinder::reach(const Label& label) {
    // A band that hugs one of its own ends could have stopped there.
    const auto isOwn = [this](int side) { return m_mesh.origin(side) / 2 == m_start / 2; };
    if (label.cost >= m_bestCost || (label.gap == 0 && isOwn(label.side)) ||
        (label.gap == bandCount(label.side) && isOwn(m_mesh.twin(label.side)))) {
        return;
    }
    const int node = m_firstNodes[m_mesh.edgeOf(label.side)] + forwardGap(label);
    if (m_labels[node].search != m_search || label.cost < m_labels[node].cost) {
        m_labels[node] = label;
        m_queue.push(label.cost, node);
    }
}

/// Along the side come first the bands that turn round its origin, then any that ends at the apex, and
/// last those that turn round its far vertex. A gap leads wherever the bands beside it go.
void BandFinder::expand(int node) {
    ++m_effort;
    m_labels[node].isSettled = true;
    const Label at = m_labels[node];
    const int next = Mesh::next(at.side);
    const int previous = Mesh::previous(at.side);
    const int gapFromFar = bandCount(at.side) - at.gap;
    const bool reachesPrevious = at.gap <= m_sketch.roundApex(next) && !m_sketch.endsAtApex(next);
    const bool reachesNext = gapFromFar <= m_sketch.roundApex(previous) && !m_sketch.endsAtApex(previous);

    if (m_mesh.origin(previous) == (m_start ^ 1) && reachesPrevious && reachesNext &&
        m_sketch.roundApex(at.side) == 0) {
        if (const float cost = at.cost + diagonalToll(next) + diagonalToll(previous); cost < m_bestCost) {
            m_bestCost = cost;
            m_bestNode = node;
        }
    }
    const auto zigzagToll = [&](Exit other) { return at.exit == other ? diagonalToll(at.side) : 0; };
    if (reachesPrevious) {
        enter(previous, at.gap, at.cost + diagonalToll(next) + zigzagToll(Exit::ByNext), node,
              Exit::ByPrevious);
    }
    if (reachesNext) {
        enter(next, bandCount(next) - gapFromFar,
              at.cost + diagonalToll(previous) + zigzagToll(Exit::ByPrevious), node, Exit::ByNext);
    }
    if (!m_crossingToll) {
        return;
    }
    const std::vector<int>& bands = m_sketch.bandsOver(m_mesh.edgeOf(at.side));
    for (const int gap : {at.gap - 1, at.gap + 1}) {
        if (gap >= 0 && gap <= std::ssize(bands)) {
            Label beside{at.side, gap, at.cost, node, at.exit, m_search};
            beside.cost += crossingToll(bands[std::min(forwardGap(at), forwardGap(beside))]);
            reach(beside);
        }
    }
}

BandFinder::Found BandFinder::traceBack(int node) const {
    Found found;
    for (; node >= 0; node = m_labels[node].parent) {
        const Label& label = m_labels[node];
        const int edge = m_mesh.edgeOf(label.side);
        if (label.parent >= 0 && m_labels[label.parent].side == label.side) {
            found.blockers.push_back(
                m_sketch.bandsOver(edge)[std::min(forwardGap(label), forwardGap(m_labels[label.parent]))]);
        } else if (m_sketch.bandAlong(edge) != Sketch::noPair) {
            found.blockers.push_back(m_sketch.bandAlong(edge));
        }
        found.band.sides.push_back(label.side);
        found.band.places.push_back({edge, forwardGap(label)});
    }
    std::ranges::reverse(found.band.sides);
    // From the far end of each edge, so that one insertion does not shift the next.
    std::ranges::sort(found.band.places, std::greater());
    return found;
}

} // namespace triptych::links::solver
