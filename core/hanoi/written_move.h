#pragma once

#include "core/text/tokens.h"

#include <optional>

namespace triptych::hanoi {

/// What a line says about one move. Nothing in it has been checked.
struct WrittenMove {
    /// Each is a number or a letter.
    Token from;
    Token to;
    std::optional<Token> ordinal{};
    std::optional<Token> disk{};
    /// A leading number that may be either of the two, as in `1: A -> C`.
    std::optional<Token> ordinalOrDisk{};
};

/// Reads `1. 1 -> 2`, `1 2`, `A -> B`, `AB`, or a sentence in English or Vietnamese such as
/// `Move disk 1 from A to B`.
[[nodiscard]] std::optional<WrittenMove> readMoveLine(const Line& line);

/// The number in `13`, `13 moves` or `Total: 13 step(s)`. With `mustNameMoves`, a title such as `Exercise 2`
/// gives none.
[[nodiscard]] std::optional<Token> readTotalLine(const Line& line, bool mustNameMoves);

} // namespace triptych::hanoi
