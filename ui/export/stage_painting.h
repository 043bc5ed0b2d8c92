#pragma once

#include "ui/view/stage.h"

namespace triptych::ui {

/// Whether a figure or pseudocode shares the room with the board.
[[nodiscard]] bool hasSidePanels(Stage& stage);

/// The board, its figure, and the pseudocode with its lit line, laid out in `canvas.area`.
void paintStage(QPainter& painter, const Canvas& canvas, Stage& stage, Moment moment);

} // namespace triptych::ui
