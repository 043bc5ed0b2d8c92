#pragma once

#include "core/text/puzzle_text.h"

namespace triptych {

/// What a text looks like at a glance. It decides whose error is reported when no reader accepts the text.
enum class TextShape {
    Letters, ///< Two numbers, and then one line of letters alone.
    Squares, ///< Two numbers, and then letter-number pairs; or such pairs alone.
    Other,
};

[[nodiscard]] TextShape shapeOf(const PuzzleText& text);

} // namespace triptych
