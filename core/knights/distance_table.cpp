#include "core/knights/distance_table.h"

#include <algorithm>
#include <array>

namespace triptych::knights {
namespace {

using Value = DistanceTable::Value;
constexpr int blockWidth = DistanceTable::blockWidth;
using Block = std::array<Value, blockWidth>;

/// By value, unlike `std::min`, whose references keep a loop from being vectorised.
constexpr Value lesser(Value a, Value b) {
    return a < b ? a : b;
}

/// Replaces each value by `combine(value, index)`. A block is computed whole before it is stored, so the
/// compiler need not fear that the tables overlap.
template <typename Combine>
void combineBlocks(std::vector<Value>& values, Combine combine) {
    for (std::size_t first = 0; first < values.size(); first += blockWidth) {
        Block block;
        for (std::size_t lane = 0; lane < blockWidth; ++lane) {
            block[lane] = combine(values[first + lane], first + lane);
        }
        std::ranges::copy(block, &values[first]);
    }
}

} // namespace

DistanceTable::DistanceTable(GridSize size)
    : m_size(size),
      m_stride((size.columns + blockWidth - 1) / blockWidth * blockWidth + blockWidth),
      m_values(static_cast<std::size_t>(m_stride) * (size.rows + 2 * margin), unreachable) {}

void DistanceTable::add(const DistanceTable& other) {
    combineBlocks(m_values, [&](Value value, std::size_t index) {
        return lesser(static_cast<Value>(value + other.m_values[index]), unreachable);
    });
}

void DistanceTable::lowerToDifference(const DistanceTable& with, const DistanceTable& without) {
    combineBlocks(m_values, [&](Value value, std::size_t index) {
        const auto difference = static_cast<Value>(with.m_values[index] - without.m_values[index]);
        return lesser(value, with.m_values[index] < unreachable ? difference : unreachable);
    });
}

// Every jump changes the row, so a row can be relaxed all at once from the two rows before it. Sweeps go up
// and down in turn; after one that changes nothing, every jump in both directions has been tried.
void DistanceTable::spreadByJumps() {
    sweep(1);
    int direction = -1;
    while (sweep(direction)) {
        direction = -direction;
    }
}

bool DistanceTable::sweep(int direction) {
    // The last block of a row overhangs the board, and a jump must not pass through there.
    const int lastBlock = (m_size.columns - 1) / blockWidth * blockWidth;
    constexpr Block inside{};
    Block overhang{};
    std::fill(overhang.begin() + (m_size.columns - lastBlock), overhang.end(), unreachable);

    Block changed{};
    for (int row = direction > 0 ? 0 : m_size.rows - 1; row >= 0 && row < m_size.rows; row += direction) {
        for (int column = 0; column <= lastBlock; column += blockWidth) {
            Value* here = &m_values[offsetOf({row, column})];
            const Value* oneBack = here - direction * m_stride;
            const Value* twoBack = oneBack - direction * m_stride;
            const Block& penalty = column == lastBlock ? overhang : inside;
            Block block;
            for (int lane = 0; lane < blockWidth; ++lane) {
                const Value nearest = lesser(lesser(oneBack[lane - 2], oneBack[lane + 2]),
                                             lesser(twoBack[lane - 1], twoBack[lane + 1]));
                block[lane] = lesser(here[lane], static_cast<Value>(nearest + 1 + penalty[lane]));
                changed[lane] = static_cast<Value>(changed[lane] | (block[lane] ^ here[lane]));
            }
            std::ranges::copy(block, here);
        }
    }
    return changed != Block{};
}

} // namespace triptych::knights
