#include "core/knights/remaining_moves.h"

#include "core/knights/solver.h"

#include <numeric>

namespace triptych::knights {

std::vector<int> remainingMoves(const Timeline& timeline, const std::vector<int>& known,
                                const std::stop_token& stop) {
    std::vector<int> needed = known;
    // Steps that are solved but not yet reached, the nearest last, each with its value.
    std::vector<std::pair<int, int>> ahead;
    while (std::ssize(needed) <= timeline.length()) {
        const auto last = static_cast<int>(needed.size()) - 1;
        int next = needed.empty() ? 0 : timeline.length();
        if (!ahead.empty()) {
            const auto [step, value] = ahead.back();
            // A move saves one at most, so between two steps with the same total every move saves exactly
            // one.
            if (step == last + 1 || step + value == last + needed.back()) {
                for (int between = last + 1; between <= step; ++between) {
                    needed.push_back(value + step - between);
                }
                ahead.pop_back();
                continue;
            }
            next = std::midpoint(last, step);
        }
        const std::optional<int> fewest = fewestMoves(timeline.stateAt(next), stop);
        if (!fewest) {
            return known;
        }
        ahead.emplace_back(next, *fewest);
    }
    return needed;
}

} // namespace triptych::knights
