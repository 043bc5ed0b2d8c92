#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace triptych::links::solver {

/// Gives out an item of nearly the least cost, in constant time. Costs within about 3% of each other, counted
/// from -1, share a bucket. No cost may be less than the last one given out.
class BucketQueue {
public:
    static constexpr int noItem = -1;

    BucketQueue() { m_heads.fill(noItem); }

    void clear() {
        std::fill(m_heads.begin() + m_first, m_heads.begin() + m_last + 1, noItem);
        m_entries.clear();
        m_first = m_last = 0;
    }

    /// Visits every item that was pushed since `clear`, whether or not it has been given out.
    template <typename Visit>
    void forEachPushed(Visit visit) const {
        for (const Entry& entry : m_entries) {
            visit(entry.item);
        }
    }

    void push(float cost, int item) {
        const int bucket = std::max(bucketOf(cost), m_first);
        m_entries.push_back({item, m_heads[bucket]});
        m_heads[bucket] = static_cast<int>(m_entries.size()) - 1;
        m_last = std::max(m_last, bucket);
    }

    /// Gives `noItem` when all that is left costs more than `limit`.
    [[nodiscard]] int pop(float limit) {
        while (m_heads[m_first] == noItem) {
            if (m_first >= std::min(m_last, bucketOf(limit))) {
                return noItem;
            }
            ++m_first;
        }
        const Entry entry = m_entries[m_heads[m_first]];
        m_heads[m_first] = entry.next;
        return entry.item;
    }

private:
    static constexpr int bucketCount = 512;

    struct Entry {
        int item;
        int next;
    };

    /// A float's exponent and first five bits are a logarithm of it.
    [[nodiscard]] static int bucketOf(float cost) {
        return std::min((std::bit_cast<std::int32_t>(cost + 1) - std::bit_cast<std::int32_t>(1.0F)) >> 18,
                        bucketCount - 1);
    }

    std::array<int, bucketCount> m_heads{};
    std::vector<Entry> m_entries;
    int m_first = 0;
    int m_last = 0;
};

} // namespace triptych::links::solver
