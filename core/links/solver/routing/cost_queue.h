#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <vector>

namespace triptych::links::solver {

/// Gives out the item of least cost. Costs are not negative, so their bits order as integers do, and a
/// cost and its item fit in one word.
class CostQueue {
public:
    [[nodiscard]] bool isEmpty() const { return m_heap.empty(); }
    void clear() { m_heap.clear(); }

    void push(float cost, int item) {
        m_heap.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(cost)} << 32U |
                         static_cast<std::uint32_t>(item));
        std::ranges::push_heap(m_heap, std::greater());
    }

    [[nodiscard]] int pop() {
        std::ranges::pop_heap(m_heap, std::greater());
        const auto item = static_cast<std::uint32_t>(m_heap.back());
        m_heap.pop_back();
        return static_cast<int>(item);
    }

private:
    std::vector<std::uint64_t> m_heap;
};

} // namespace triptych::links::solver
