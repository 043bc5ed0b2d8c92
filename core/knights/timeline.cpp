#include "core/knights/timeline.h"

namespace triptych::knights {

Timeline::Timeline(Position start) : m_start(std::move(start)) {}

Position Timeline::stateAt(int step) const {
    Position position = m_start;
    for (const Leg& leg : m_legs) {
        if (leg.firstStep >= step) {
            break;
        }
        const Cell reached = leg.route[leg.movesBy(step)];
        apply(position, {leg.gait, leg.knight, leg.route.front(), reached});
    }
    return position;
}

Move Timeline::moveAt(int step) const {
    const Leg& leg = legAt(step);
    return leg.move(step - leg.firstStep);
}

const Leg& Timeline::legAt(int step) const {
    return *std::ranges::upper_bound(m_legs, step, {}, &Leg::endStep);
}

void Timeline::append(const Move& move) {
    appendRoute(move.gait, move.knight, std::array{move.from, move.to});
}

void Timeline::append(const Gathering& gathering) {
    for (int knight = 0; knight < std::ssize(gathering.knightRoutes); ++knight) {
        const std::span<const Cell> route = gathering.knightRoutes[knight];
        if (gathering.ride && gathering.ride->carrier == knight) {
            const auto pickup = std::ranges::find(route, gathering.ride->pickup) - route.begin();
            appendRoute(Gait::Walk, 0, gathering.kingRoute);
            appendRoute(Gait::Jump, knight, route.first(pickup + 1));
            appendRoute(Gait::Ride, knight, route.subspan(pickup));
        } else {
            appendRoute(Gait::Jump, knight, route);
        }
    }
    if (!gathering.ride) {
        appendRoute(Gait::Walk, 0, gathering.kingRoute);
    }
}

void Timeline::truncate(int length) {
    std::erase_if(m_legs, [&](const Leg& leg) { return leg.firstStep >= length; });
    if (this->length() > length) {
        m_legs.back().route.resize(length - m_legs.back().firstStep + 1);
    }
}

void Timeline::appendRoute(Gait gait, int knight, std::span<const Cell> route) {
    if (route.size() < 2) {
        return;
    }
    if (m_legs.empty() || m_legs.back().gait != gait || m_legs.back().knight != knight) {
        m_legs.push_back({gait, knight, length(), {route.front()}});
    }
    m_legs.back().route.insert(m_legs.back().route.end(), route.begin() + 1, route.end());
}

Timeline timelineOf(Position start, const Gathering& gathering) {
    Timeline timeline(std::move(start));
    timeline.append(gathering);
    return timeline;
}

int sharedMoves(const Timeline& one, const Timeline& other) {
    const auto leg = std::ranges::mismatch(one.legs(), other.legs()).in1;
    int shared = leg == one.legs().end() ? one.length() : leg->firstStep;
    while (shared < std::min(one.length(), other.length()) && one.moveAt(shared) == other.moveAt(shared)) {
        ++shared;
    }
    return shared;
}

} // namespace triptych::knights
