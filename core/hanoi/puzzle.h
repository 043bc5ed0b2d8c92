#pragma once

#include <cstdint>
#include <vector>

namespace triptych::hanoi {

/// 0, 1 or 2; people read them as 1, 2 and 3.
using Peg = std::uint8_t;
inline constexpr int pegCount = 3;

/// The value is the letter that the task uses.
enum class Colour : char {
    Pink = 'h',      ///< Moves between any two pegs.
    BlueGreen = 'x', ///< Moves clockwise.
    Brown = 'n',     ///< Moves anticlockwise.
    White = 't',     ///< Moves to a neighbour in the row.
};

/// The peg of each disk, smallest disk first.
using Position = std::vector<Peg>;

struct Move {
    Peg from = 0;
    Peg to = 0;

    friend bool operator==(const Move&, const Move&) = default;
};

struct Puzzle {
    /// Smallest disk first.
    std::vector<Colour> colours;
    Position start;
    Position goal;

    friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

} // namespace triptych::hanoi
