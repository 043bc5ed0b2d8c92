#pragma once

#include "core/common/error.h"
#include "core/links/puzzle.h"

#include <string>
#include <string_view>

namespace triptych {
struct PuzzleText;
}

namespace triptych::links {

/// Takes UTF-8, in any form that docs/formats.md lists.
[[nodiscard]] Result<Puzzle> readPuzzle(std::string_view bytes);
/// The same, for a text that is already split into lines.
[[nodiscard]] Result<Puzzle> parsePuzzle(const PuzzleText& text);
/// The task's input. Reading it gives the same puzzle, though a colour whose character would be misread is
/// given a number.
[[nodiscard]] std::string writePuzzle(const Puzzle& puzzle);

/// As `readPuzzle`, but a colour may have one end, and there may be no pair. Lone ends are in reading order.
[[nodiscard]] Result<Draft> readDraft(std::string_view bytes);
[[nodiscard]] std::string writeDraft(const Draft& draft);

/// The puzzle's address at puzz.link, which knows only numbers: lettered pairs are numbered in order.
/// An address cannot hold blocked cells or walls, so the puzzle must be plain.
[[nodiscard]] std::string writePuzzLink(const Puzzle& puzzle);

/// One number from 0 to 15 a cell. Whether the links obey the rules is for `scoreAnswer` to say.
[[nodiscard]] Result<Answer> readAnswer(std::string_view bytes, GridSize size);
/// The task's output.
[[nodiscard]] std::string writeAnswer(const Answer& answer, GridSize size);

} // namespace triptych::links
