#pragma once

#include "core/links/puzzle.h"

#include <optional>
#include <string>
#include <string_view>

namespace triptych::links {

/// The order in which new pairs are lettered. The letters that name a colour come first.
inline constexpr std::string_view labelLetters = "RGBYOACDEFHIJKLMNPQSTUVWXZ";

// Every edit leaves pairs, and each pair's ends, in reading order, as a reader would give them.
// An edit that makes no sense, such as placing an end on another, changes nothing.

/// The label of the end in the cell, lone or paired.
[[nodiscard]] std::optional<std::string> labelAt(const Draft& draft, Cell cell);

/// The label of the end that is placed next: that of a lone end, or else the first one unused.
[[nodiscard]] std::string nextLabel(const Draft& draft);

/// When letters run out, every pair is numbered instead.
[[nodiscard]] Draft withEndPlaced(const Draft& draft, Cell cell);
[[nodiscard]] Draft withEndMoved(const Draft& draft, Cell from, Cell to);
/// Its partner stays, as a lone end.
[[nodiscard]] Draft withEndRemoved(const Draft& draft, Cell cell);
[[nodiscard]] Draft withPairRemoved(const Draft& draft, Cell cell);
/// An end in the cell is removed, as are the walls round it.
[[nodiscard]] Draft withCellBlocked(const Draft& draft, Cell cell, bool blocked = true);
/// A wall stands only between two cells that are not blocked.
[[nodiscard]] Draft withWall(const Draft& draft, Cell cell, Side side, bool present = true);
/// Ends, blocked cells and walls that fall off the board are removed.
[[nodiscard]] Draft resized(const Draft& draft, GridSize size);

} // namespace triptych::links
