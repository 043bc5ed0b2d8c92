#pragma once

#include "ui/view/puzzle_view.h"

namespace triptych::ui::knights {

[[nodiscard]] PuzzleView makeWatchView();
[[nodiscard]] PuzzleView makeTryView();
[[nodiscard]] PuzzleView makePredictSquareView();
[[nodiscard]] PuzzleView makePredictCountView();
[[nodiscard]] PuzzleView makeEditView();
[[nodiscard]] PuzzleView makeReviewView();

// The Why views.
[[nodiscard]] PuzzleView makeSearchView();
[[nodiscard]] PuzzleView makeDetourView();
[[nodiscard]] PuzzleView makeLayersView();
[[nodiscard]] PuzzleView makeSumView();
[[nodiscard]] PuzzleView makeSquareView();

} // namespace triptych::ui::knights
