#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace triptych {

/// SplitMix64. The standard distributions differ between libraries; this gives the same numbers everywhere.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : m_state(seed) {}

    constexpr std::uint64_t next() {
        m_state += 0x9E3779B97F4A7C15U;
        std::uint64_t mixed = (m_state ^ (m_state >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }

    /// From 0 to `bound` - 1.
    constexpr int below(int bound) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
    }

    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    /// Above 0, and at most 1.
    constexpr float fraction() {
        constexpr int grain = 1 << 20;
        return static_cast<float>(between(1, grain)) / grain;
    }

    template <typename Range>
    constexpr void shuffle(Range& items) {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
            std::swap(items[last], items[below(last + 1)]);
        }
    }

private:
    std::uint64_t m_state;
};

} // namespace triptych
