#pragma once

#include "core/knights/trace/line_steps.h"
#include "ui/common/collect.h"
#include "ui/paint/canvas.h"
#include "ui/puzzles/knights/words.h"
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

/// The markers of the lines that a step runs. `markers` is in the order of the lines' actions.
template <typename Line>
[[nodiscard]] QStringList markersOf(const LineSteps<Line>& lines, StepNumber step,
                                    const QStringList& markers) {
    return collect<QStringList>(lines.of(static_cast<int>(step)),
                                [&](const Line& line) { return markers[static_cast<int>(line.action)]; });
}

[[nodiscard]] inline Variable squareVariable(const QString& name, std::optional<Cell> square) {
    return square ? Variable{name, {{nameOf(*square), square}}} : Variable{name, {}};
}

/// A table's entry for a square. Missing moves are infinite.
[[nodiscard]] inline Variable movesVariable(const QString& name, std::optional<Cell> square,
                                            std::optional<int> moves) {
    const QString text = moves && moves != noTotal ? QString::number(*moves) : QStringLiteral("∞");
    return square ? Variable{name, {{text, square}}} : Variable{name, {}};
}

[[nodiscard]] inline Variable numberVariable(const QString& name, std::optional<int> number) {
    return number ? Variable{name, {{QString::number(*number)}}} : Variable{name, {}};
}

} // namespace triptych::ui::knights
