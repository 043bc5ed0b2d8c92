#pragma once

#include "ui/view/puzzle_view.h"

namespace triptych::ui::links {

[[nodiscard]] PuzzleView makeWatchView();
[[nodiscard]] PuzzleView makeSearchView();
[[nodiscard]] PuzzleView makeReadingView();
[[nodiscard]] PuzzleView makeRouteView();
[[nodiscard]] PuzzleView makeFillView();
[[nodiscard]] PuzzleView makeReplayView();
[[nodiscard]] PuzzleView makeNumbersView();
[[nodiscard]] PuzzleView makeParityView();
[[nodiscard]] PuzzleView makeTryView();
[[nodiscard]] PuzzleView makeNextCellView();
[[nodiscard]] PuzzleView makeCoverView();
[[nodiscard]] PuzzleView makeEditView();
[[nodiscard]] PuzzleView makeReviewView();

} // namespace triptych::ui::links
