#pragma once

namespace triptych::ui {

class PuzzleKind;

/// Connect the pairs.
[[nodiscard]] const PuzzleKind& linksKind();

} // namespace triptych::ui
