#pragma once

#include "core/knights/heat_map.h"

namespace triptych::knights {

/// What one knight adds to the total by fetching the king from one pickup square.
struct Detour {
    int knight = 0;
    Cell pickup;
    /// The knight's jumps to the pickup square.
    int toPickup = 0;
    /// The king's steps to it.
    int steps = 0;
    /// Their jumps from there to the meeting square.
    int toMeeting = 0;
    /// The jumps that the knight would have made anyway.
    int direct = 0;

    [[nodiscard]] int cost() const { return toPickup + steps + toMeeting - direct; }
};

/// The slow way to the king's share of one meeting square: a sum for every knight and every pickup square,
/// knight by knight and row by row. The sums are computed on demand, since there can be millions.
class DetourTrace {
public:
    /// Every knight must reach `meeting`.
    DetourTrace(Position position, Cell meeting);

    [[nodiscard]] int sums() const { return static_cast<int>(m_position.knights.size()) * area(); }
    [[nodiscard]] int knightOf(int sum) const { return sum / area(); }
    [[nodiscard]] Cell pickupOf(int sum) const { return m_position.size.cellAt(sum % area()); }

    /// Nothing if no knight can reach the pickup square.
    [[nodiscard]] std::optional<Detour> detour(int knight, Cell pickup) const;
    /// The knight's cost for every pickup square.
    [[nodiscard]] HeatMap costsOf(int knight) const;
    [[nodiscard]] int onFoot() const { return m_leastBefore.front(); }
    /// The least of `onFoot()` and the first `count` sums.
    [[nodiscard]] int leastAfter(int count) const;
    /// The one that the solver takes. Nothing if the king does as well on foot.
    [[nodiscard]] const std::optional<Detour>& best() const { return m_best; }

private:
    [[nodiscard]] int area() const { return m_position.size.area(); }
    [[nodiscard]] Detour detourBy(const DistanceTable& reach, int knight, Cell pickup) const;

    Position m_position;
    DistanceTable m_toMeeting;
    /// For each knight and then for the end, the least cost before its sums.
    std::vector<int> m_leastBefore;
    std::optional<Detour> m_best;
};

} // namespace triptych::knights
