#pragma once

#include "core/common/grid.h"

#include <cstdint>
#include <vector>

namespace triptych::knights {

/// A number of moves for each square. Rows are padded so that whole blocks of squares can be worked on at
/// once, which compilers turn into vector instructions.
class DistanceTable {
public:
    using Value = std::int16_t;
    /// Small enough that the sum of two still fits.
    static constexpr Value unreachable = 10'000;
    static constexpr int blockWidth = 8;

    /// Every square starts unreachable.
    explicit DistanceTable(GridSize size);

    [[nodiscard]] GridSize size() const { return m_size; }
    [[nodiscard]] int operator[](Cell square) const { return m_values[offsetOf(square)]; }
    [[nodiscard]] bool reaches(Cell square) const { return (*this)[square] < unreachable; }
    void set(Cell square, int moves) { m_values[offsetOf(square)] = static_cast<Value>(moves); }

    /// Adds square by square; unreachable stays unreachable.
    void add(const DistanceTable& other);
    /// Lowers each square to `with - without` where that is less and `with` reaches it.
    void lowerToDifference(const DistanceTable& with, const DistanceTable& without);
    /// Lowers each square to the least, over all squares, of the value there plus the jumps from there.
    void spreadByJumps();

private:
    /// A jump from the board lands at most this far outside it.
    static constexpr int margin = 2;

    [[nodiscard]] int offsetOf(Cell square) const {
        return (square.row + margin) * m_stride + square.column + margin;
    }
    bool sweep(int direction);

    GridSize m_size;
    int m_stride;
    std::vector<Value> m_values;
};

} // namespace triptych::knights
