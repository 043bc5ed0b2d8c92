#include "core/links/deduction/levels.h"

#include <array>

namespace triptych::links {

std::span<const Level> ladder() {
    using enum Rule;
    using enum Style;
    static constexpr auto levels = std::to_array<Level>({
        {OnlyExit, 3, 1},
        {OnlyExit, 4, 1},
        {OnlyExit, 5, 1},
        {Corner, 5, 1, Loose},
        {Corner, 6, 12},
        {Corner, 7, 9},
        {CellCutOff, 5, 63, Loose},
        {CellCutOff, 7, 78},
        {StrandedPair, 5, 2, Loose},
        {StrandedPair, 6, 3},
        {StrandedPair, 7, 1},
        {StrandedPair, 6, 4, Tight, 3},
        {StrandedPair, 7, 22, Tight, 4},
        {Bottleneck, 6, 2},
        {Bottleneck, 7, 6},
        {Bottleneck, 6, 33, Tight, 0, 5},
        {Bottleneck, 8, 4, Tight, 0, 8},
        {ShortTrial, 6, 10, Loose},
        {ShortTrial, 7, 12},
        {ShortTrial, 8, 119, Tight, 3, 5},
        {ShortTrial, 8, 3},
        {ShortTrial, 9, 25},
        {LongTrial, 7, 118},
        {LongTrial, 7, 29},
        {LongTrial, 8, 405, Tight, 3},
        {LongTrial, 8, 173},
        {LongTrial, 9, 164, Tight, 0, 6},
        {LongTrial, 9, 22},
        {LongTrial, 10, 64},
        {LongTrial, 11, 89},
    });
    return levels;
}

Generated generateLevel(const Level& level, const std::stop_token& stop) {
    return generate({.size = {level.side, level.side},
                     .seed = level.seed,
                     .style = level.style,
                     .blockedCells = level.blockedCells,
                     .walls = level.walls,
                     .unique = true,
                     .stop = stop});
}

} // namespace triptych::links
