#include "core/knights/remaining_moves.h"

#include "core/knights/solver.h"

namespace triptych::knights {

RemainingMoves::RemainingMoves(const Timeline& timeline) : m_timeline(timeline) {
    // Every jump can be taken back, so the pieces can gather at every step or at none.
    for (const int step : {0, timeline.length()}) {
        if (const std::optional<int> fewest = fewestMoves(timeline.stateAt(step))) {
            m_known[step] = *fewest;
        }
    }
}

std::optional<int> RemainingMoves::after(int step) {
    if (m_known.empty()) {
        return std::nullopt;
    }
    const auto later = m_known.lower_bound(step);
    if (later->first == step) {
        return later->second;
    }
    // A move saves one at most, so between two steps with the same total every move saves exactly one.
    const auto earlier = std::prev(later);
    if (earlier->first + earlier->second == later->first + later->second) {
        return later->first + later->second - step;
    }
    return m_known[step] = *fewestMoves(m_timeline.stateAt(step));
}

} // namespace triptych::knights
