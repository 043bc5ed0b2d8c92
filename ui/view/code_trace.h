#pragma once

#include "core/common/grid.h"
#include "core/common/step_number.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace triptych::ui {

/// A variable of the model program, under its name there.
struct Variable {
    struct Value {
        QString text;
        /// What it stands for on the board, in the view's own terms; see `ViewPainter::rectOf`.
        std::optional<Cell> place{};

        friend bool operator==(const Value&, const Value&) = default;
    };

    /// Such as "queue" or "dist[B3]".
    QString name;
    /// One value, or the elements of an array. The pane shows as many as fit.
    std::vector<Value> values;

    friend bool operator==(const Variable&, const Variable&) = default;
};

/// Ties a view's steps to the lines of the model programs in resources/programs.
class CodeTrace {
public:
    virtual ~CodeTrace() = default;

    /// The part of the programs to show: the name in their `@begin` and `@end` markers.
    [[nodiscard]] virtual QString excerpt() const = 0;
    /// The `@line` markers of the lines that `step` runs, in order: at least one, and at most a few hundred.
    /// The last stays lit once the step is done, so end on the line that the sentence describes.
    [[nodiscard]] virtual QStringList linesOf(StepNumber step) const = 0;
    /// The variables that matter, just after `linesOf(step)[line]` has run. Keep their number and order the
    /// same at every step, and to six at most. The pane marks what changed.
    [[nodiscard]] virtual std::vector<Variable> variablesAfter(StepNumber step, int line) const = 0;
};

} // namespace triptych::ui
