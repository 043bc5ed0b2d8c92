#include "core/knights/trace/detour_trace.h"

namespace triptych::knights {

DetourTrace::DetourTrace(Position position, Cell meeting)
    : m_position(std::move(position)),
      m_toMeeting(jumpsFrom(m_position.size, meeting)),
      m_leastBefore{walkingDistance(m_position.king, meeting)} {
    for (const int cost : rideCosts(m_position, meeting, Riding::Allowed)) {
        m_leastBefore.push_back(std::min(m_leastBefore.back(), cost));
    }
    if (const std::optional<Ride> ride = bestRide(m_position, meeting)) {
        m_best = detour(ride->carrier, ride->pickup);
    }
}

std::optional<Detour> DetourTrace::detour(int knight, Cell pickup) const {
    if (!m_toMeeting.reaches(pickup)) {
        return std::nullopt;
    }
    return detourBy(jumpsFrom(m_position.size, m_position.knights[knight]), knight, pickup);
}

HeatMap DetourTrace::costsOf(int knight) const {
    const DistanceTable reach = jumpsFrom(m_position.size, m_position.knights[knight]);
    HeatMap costs{m_position.size, Totals(area(), noTotal)};
    for (int index = 0; index < area(); ++index) {
        if (const Cell pickup = pickupOf(index); reach.reaches(pickup)) {
            costs.moves[index] = detourBy(reach, knight, pickup).cost();
        }
    }
    return costs;
}

int DetourTrace::leastAfter(int count) const {
    const int earlier = m_leastBefore[knightOf(count)];
    if (count % area() == 0) {
        return earlier;
    }
    const Totals costs = costsOf(knightOf(count)).moves;
    return std::min(earlier, *std::min_element(costs.begin(), costs.begin() + count % area()));
}

Detour DetourTrace::detourBy(const DistanceTable& reach, int knight, Cell pickup) const {
    return {.knight = knight,
            .pickup = pickup,
            .toPickup = reach[pickup],
            .steps = walkingDistance(m_position.king, pickup),
            .toMeeting = m_toMeeting[pickup],
            .direct = m_toMeeting[m_position.knights[knight]]};
}

} // namespace triptych::knights
