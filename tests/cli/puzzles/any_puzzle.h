#pragma once

#include "ui/common/puzzle/recognition.h"
#include "ui/puzzles/descriptions.h"

#include <array>

namespace triptych::tests {

/// As the puzzle with this id, or without one as whichever the text is.
inline Result<ui::AnyPuzzle> readAnyPuzzle(std::string_view bytes, const QString& id = {}) {
    return id.isEmpty() ? ui::readAnyPuzzle(bytes, ui::puzzleDescriptions())
                        : ui::readAnyPuzzle(bytes, std::array{ui::puzzleDescription(id)});
}

template <typename Puzzle>
Puzzle boardIn(std::string_view bytes) {
    return std::any_cast<Puzzle>(readAnyPuzzle(bytes).value().board);
}

} // namespace triptych::tests
