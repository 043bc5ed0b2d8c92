#pragma once

#include "core/common/grid.h"
#include "ui/view/control.h"

namespace triptych::ui {

/// Rows and Columns, for the Edit view of a board of cells. `resize` also gets the name of the undo step.
[[nodiscard]] Controls sizeControls(GridSize size, int shortestSide,
                                    const std::function<Edit(GridSize, const QString&)>& resize);

} // namespace triptych::ui
