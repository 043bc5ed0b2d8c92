#include "core/knights/generator.h"

#include "core/common/random.h"
#include "core/knights/distances.h"

#include <algorithm>

namespace triptych::knights {
namespace {

/// On a narrow board knights keep to separate lanes. Moves the first lane with `wanted` squares to the front.
void preferOneLane(std::vector<Cell>& squares, GridSize size, int wanted) {
    for (auto lane = squares.begin(); lane != squares.end();) {
        const DistanceTable reach = jumpsFrom(size, *lane);
        const auto end =
            std::stable_partition(lane, squares.end(), [&](Cell square) { return reach.reaches(square); });
        if (end - lane >= wanted) {
            std::rotate(squares.begin(), lane, end);
            return;
        }
        lane = end;
    }
}

} // namespace

Puzzle generate(GridSize size, int knightCount, std::uint64_t seed) {
    Random random(seed);
    const Cell king = size.cellAt(random.below(size.area()));
    std::vector<Cell> squares;
    squares.reserve(size.area());
    for (int index = 0; index < size.area(); ++index) {
        squares.push_back(size.cellAt(index));
    }
    random.shuffle(squares);
    preferOneLane(squares, size, knightCount);
    squares.resize(std::clamp(knightCount, 0, size.area()));
    std::ranges::sort(squares);
    return {size, king, std::move(squares)};
}

} // namespace triptych::knights
