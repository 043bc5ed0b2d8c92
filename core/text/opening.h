#pragma once

#include "core/text/tokens.h"

#include <cstddef>
#include <span>

namespace triptych {

/// The line that a puzzle begins with. Whatever stands above it is a title.
struct Opening {
    enum class Kind {
        None,          ///< A bare grid, or no puzzle at all.
        Header,        ///< One or two numbers alone, or `8x8`.
        HeaderAndData, ///< `1 3 hnt`, or `8 8 D 4 A 3`.
        Squares,       ///< `D4A3A8H1H8`.
        PuzzLink,
        Pzprv3,
        DesignContest,
    };

    Kind kind = Kind::None;
    /// Of the line; 0 if there is none.
    std::size_t index = 0;
};

[[nodiscard]] Opening findOpening(std::span<const Line> lines);

/// What the first of these lines would open, whatever stands above it.
[[nodiscard]] Opening::Kind kindOfFirstLine(std::span<const Line> lines);

/// Whether the lines would hold as many cells as each other, were they rows of a links grid.
[[nodiscard]] bool haveOneShape(const Line& upper, const Line& lower);

/// Whether a links grid's wall may be meant: `wall 1 1 down`.
[[nodiscard]] bool isWallLine(const Line& line);

/// Whether two of the lines look like neighbouring rows of a links grid.
[[nodiscard]] bool holdsGridRows(std::span<const Line> lines);

/// An address at puzz.link or a site like it, whichever puzzle it holds.
[[nodiscard]] bool isPuzzleAddress(const Token& word);

/// The sign between the sides in `8x8`.
[[nodiscard]] bool isTimesSign(const Token& token);

} // namespace triptych
