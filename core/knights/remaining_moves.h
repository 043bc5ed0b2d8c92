#pragma once

#include "core/knights/timeline.h"

#include <map>

namespace triptych::knights {

/// The fewest moves still needed at each step of an attempt, solved on demand and remembered.
class RemainingMoves {
public:
    /// The timeline must outlive this, unchanged.
    explicit RemainingMoves(const Timeline& timeline);

    /// Nothing if the pieces cannot gather.
    [[nodiscard]] std::optional<int> after(int step);

private:
    const Timeline& m_timeline;
    std::map<int, int> m_known;
};

} // namespace triptych::knights
