#pragma once

#include "ui/common/collect.h"
#include "ui/puzzles/links/views/board_view.h"

namespace triptych::ui::links {

/// A marked line of the program, and the variables just after it has run.
struct TracedLine {
    QString marker;
    std::vector<Variable> variables;
};
using TracedLines = std::vector<TracedLine>;

/// A code trace that works out a whole step's lines at once.
template <typename Model>
class LineTrace : public CodeTraceOf<Model> {
public:
    [[nodiscard]] QStringList linesOf(StepNumber step) const final {
        return collect<QStringList>(run(static_cast<int>(step)), &TracedLine::marker);
    }

    [[nodiscard]] std::vector<Variable> variablesAfter(StepNumber step, int line) const final {
        return run(static_cast<int>(step))[line].variables;
    }

protected:
    [[nodiscard]] virtual TracedLines run(int step) const = 0;
};

[[nodiscard]] inline Variable::Value numberValue(int number, std::optional<Cell> place = {}) {
    return {QString::number(number), place};
}

/// As the model programs number it: row 2, column 3 is 203.
[[nodiscard]] inline Variable::Value cellValue(Cell cell) {
    return {QStringLiteral("%1%2").arg(cell.row + 1).arg(cell.column + 1, 2, 10, QChar(u'0')), cell};
}

[[nodiscard]] inline Variable::Value pairValue(const BoardModel& model, int pair) {
    return {model.labelOf(pair), model.puzzle().pairs[pair].ends[0]};
}

} // namespace triptych::ui::links
