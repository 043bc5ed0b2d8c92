#pragma once

#include "core/common/random.h"
#include "core/links/solver/board.h"

#include <algorithm>
#include <vector>

namespace triptych::links::solver {

/// How often each site has been a flaw. A hole that is left in one place time after time is stuck there, and
/// the others only wait for it.
class FlawTally {
public:
    explicit FlawTally(const Board& board) : m_counts(board.siteCount()) {}

    [[nodiscard]] int of(Site site) const { return m_counts[site]; }

    void add(const std::vector<Site>& places) {
        for (const Site site : places) {
            m_counts[site] = std::min(m_counts[site] + 1, maxCount);
        }
    }

    /// One of the places, which have all been added. Those most often flawed are by far the likeliest.
    [[nodiscard]] Site pick(const std::vector<Site>& places, Random& random) const {
        Site place = 0;
        int total = 0;
        for (const Site site : places) {
            const int weight = of(site) * of(site);
            total += weight;
            place = random.below(total) < weight ? site : place;
        }
        return place;
    }

private:
    static constexpr int maxCount = 100;

    std::vector<int> m_counts;
};

} // namespace triptych::links::solver
