#pragma once

#include "core/knights/trace/line_steps.h"
#include "ui/paint/canvas.h"
#include "ui/puzzles/knights/core_names.h"
#include "ui/view/code_trace.h"

/// The model program's variables. It numbers the squares, but they are shown by name. A variable whose square
/// is missing is out of scope, and has no value.
namespace triptych::ui::knights {

/// The index of the last line that has run. A step that is being animated counts as done.
template <typename Line>
[[nodiscard]] int lineAt(const LineSteps<Line>& lines, Moment moment) {
    return moment.line > 0 ? lines.lastOf(static_cast<int>(moment.step)) + moment.line
                           : lines.lastOf(static_cast<int>(moment.shownStep()));
}

[[nodiscard]] Variable squareVariable(const QString& name, std::optional<Cell> square);
/// A table's entry for a square. Missing moves are infinite.
[[nodiscard]] Variable movesVariable(const QString& name, std::optional<Cell> square,
                                     std::optional<int> moves);
[[nodiscard]] Variable numberVariable(const QString& name, std::optional<int> number);

} // namespace triptych::ui::knights
