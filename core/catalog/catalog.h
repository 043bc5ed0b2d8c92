#pragma once

#include "core/common/error.h"
#include "core/hanoi/puzzle.h"
#include "core/knights/puzzle.h"
#include "core/links/puzzle.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace triptych {

/// In the order of `AnyPuzzle`'s alternatives.
enum class PuzzleId { Knights, Links, Hanoi };
inline constexpr std::array puzzleIds{PuzzleId::Knights, PuzzleId::Links, PuzzleId::Hanoi};

using AnyPuzzle = std::variant<knights::Puzzle, links::Puzzle, hanoi::Puzzle>;

/// "knights", "links" or "hanoi".
[[nodiscard]] std::string_view nameOf(PuzzleId id);
[[nodiscard]] std::optional<PuzzleId> puzzleIdFromName(std::string_view name);
[[nodiscard]] PuzzleId idOf(const AnyPuzzle& puzzle);

/// Reads the text as the puzzle given, or else as the first of hanoi, knights and links that it fits. When it
/// fits none, the error is that of the puzzle that it most resembles.
[[nodiscard]] Result<AnyPuzzle> readAnyPuzzle(std::string_view bytes,
                                              std::optional<PuzzleId> id = std::nullopt);
[[nodiscard]] std::string writeAnyPuzzle(const AnyPuzzle& puzzle);

} // namespace triptych
