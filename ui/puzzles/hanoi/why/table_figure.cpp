#include "ui/common/collect.h"
#include "ui/common/wording/numbers.h"
#include "ui/puzzles/hanoi/paint/disk_art.h"
#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/puzzles/hanoi/why/program_trace.h"
#include "ui/puzzles/hanoi/why/table_model.h"
#include "ui/puzzles/hanoi/words.h"
#include "ui/view/pointing.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui::hanoi {
namespace {

template <typename Visit>
void forCellsOf(const Sheet& sheet, Visit visit) {
    for (int row = 0; row < sheet.rows; ++row) {
        for (const int column : sheet.columns) {
            visit(Cell{sheet.firstRow + row, column});
        }
    }
}

/// The table f, and the formula of the cell being filled or pointed at.
class TableFigure final : public CardFigure<TableModel> {
public:
    [[nodiscard]] FigurePlace placeIn(QSizeF /*room*/) const override { return FigurePlace::below(0.57); }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override {
        const StepNumber step = moment.shownStep();
        const Sheet sheet = model().sheetAt(step, canvas);
        const auto pointed =
            model().pointer && canvas.interactive ? sheet.cellAt(*model().pointer) : std::nullopt;
        std::optional<Task> explained;
        if (pointed && model().stepThatFills(*pointed) <= step) {
            explained = model().taskOf(*pointed);
        } else if (step > 0) {
            explained = model().taskAt(step);
        }
        paintHeadings(painter, canvas.theme, sheet);
        paintCells(painter, canvas.theme, sheet, step, explained);
        paintFormula(painter, canvas.theme, sheet, explained.value_or(Task{}));
    }

    [[nodiscard]] std::optional<QRectF> rectOf(Cell place, const Canvas& canvas,
                                               Moment moment) const override {
        const Sheet sheet = model().sheetAt(moment.shownStep(), canvas);
        std::optional<QRectF> found;
        forCellsOf(sheet, [&](Cell cell) {
            if (placeOfCell(model().taskOf(cell)) == place) {
                found = sheet.boxOf(cell);
            }
        });
        return found;
    }

private:
    void paintHeadings(QPainter& painter, const Theme& theme, const Sheet& sheet) const {
        const double unit = sheet.textSize;
        const Lettering heading = inBold(unit, theme.mutedText);
        const std::vector<Colour>& colours = model().puzzle().colours;
        for (const int column : sheet.columns) {
            const Move ends = model().table->columns()[column];
            drawFitting(
                painter, sheet.boxOf({sheet.firstRow - 1, column}).adjusted(unit * 0.25, 0, -unit * 0.25, 0),
                {Words::arrow(ends).remove(u' '), Words::source(ends.from) + u',' + Words::target(ends.to)},
                heading);
        }
        for (int row = sheet.firstRow - 1; row < sheet.firstRow + sheet.rows; ++row) {
            const QPointF left(sheet.formula.left(), sheet.boxOf({row, 0}).center().y());
            const bool isHeading = row < sheet.firstRow;
            drawFitting(painter, {left - QPointF(0, unit), QSizeF(1.6, 2) * unit},
                        {isHeading ? "n" : QString::number(row)}, heading);
            if (!isHeading && row > 0 && !isClassic(colours)) {
                drawColourChip(painter, {left + QPointF(1.7, -0.62) * unit, QSizeF(1.65, 1.24) * unit},
                               colours[row - 1], theme);
            }
        }
        // If some columns are left out, each has a dot, which is filled if it is in sight.
        for (int column = 0; column < model().columns() && std::ssize(sheet.columns) < model().columns();
             ++column) {
            const QPointF offset(unit * 0.6 * (column - (model().columns() - 1) / 2.0), -unit * 0.15);
            drawCircle(
                painter,
                QPointF(sheet.cells.center().x(), sheet.cells.top() - sheet.cellSize.height()) + offset,
                unit * 0.15, std::ranges::binary_search(sheet.columns, column) ? theme.line : theme.surface,
                {theme.line, 1});
        }
    }

    void paintCells(QPainter& painter, const Theme& theme, const Sheet& sheet, StepNumber step,
                    std::optional<Task> explained) const {
        const Parts parts = explained && explained->disks > 0 ? model().plan().split(*explained) : Parts();
        forCellsOf(sheet, [&](Cell cell) {
            const Task task = model().taskOf(cell);
            const QRectF box = shrunk(sheet.boxOf(cell), 2);
            const bool used = std::ranges::count(parts, task) > 0;
            const bool current = task == explained;
            if (current) {
                drawBox(painter, box, 4, theme.accent);
            } else if (used) {
                drawBox(painter, box, 4, mixed(theme.surface, theme.accent, 0.16), theme.accent, 2);
            } else {
                painter.fillRect(box.toRect(), theme.inset);
            }
            if (model().stepThatFills(cell) <= step) {
                const StepNumber moves = model().plan().cost(task);
                drawFitting(painter, box, {cellText(moves), formatCountBriefly(moves, 999).remove(u' ')},
                            {.size = sheet.textSize,
                             .colour = current ? theme.onAccent : theme.text,
                             .bold = current || used});
            } else if (task == model().plan().wholeTask()) {
                drawFitting(painter, box, {"?"}, inBold(sheet.textSize, theme.mutedText));
            }
        });
    }

    void paintFormula(QPainter& painter, const Theme& theme, const Sheet& sheet, Task task) const {
        if (task.disks == 0) {
            drawFitting(painter, sheet.formula, {"f[0, p, q] = 0"}, {sheet.textSize, theme.text});
            return;
        }
        const Plan& plan = model().plan();
        const auto terms = collect<QStringList>(
            plan.split(task), [](Task part) { return part.isSingleMove() ? "1" : Words::cell(part); });
        const QString formula = Words::cell(task) + " = " + terms.join(" + ");
        const QRectF line(sheet.formula.topLeft(), QSizeF(sheet.formula.width(), sheet.formula.height() / 2));
        drawFitting(painter, line, {formula, QString(formula).remove(u' '), Words::cell(task)},
                    {sheet.textSize, theme.text});
        drawFitting(painter, line.translated(0, line.height()),
                    {"= " + Words::sum(plan, plan.route(task), task), Words::equalTo(plan.cost(task))},
                    inBold(sheet.textSize, theme.accent));
    }
};

struct TableInput final : SeekingInput<TableModel> {
    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas, Moment moment) override {
        const bool hovering = pointer.action == Pointer::Action::Hover;
        model().pointer = hovering ? std::optional(pointer.position) : std::nullopt;
        return hovering ? Edit{.changes = Change::MovingLayer}
                        : SeekingInput::handlePointer(pointer, canvas, moment);
    }

    std::optional<Edit> handleKey(const Key& key, Moment moment) override {
        const auto arrow = key.arrow();
        if (!arrow || arrow->row == 0) {
            return std::nullopt;
        }
        const StepNumber step = moment.shownStep() + arrow->row * model().columns();
        return step > 0 && step <= model().table->cellCount() ? Edit{.seekTo = step} : Edit{};
    }

    [[nodiscard]] std::optional<StepNumber> stepAt(QPointF point, const Canvas& canvas,
                                                   Moment moment) const override {
        const auto cell = model().sheetAt(moment.shownStep(), canvas).cellAt(point);
        return cell ? std::optional(model().stepThatFills(*cell)) : std::nullopt;
    }
};

} // namespace

PuzzleView withTableFigure(PuzzleView view) {
    return withParts<TableModel, TableFigure, TableInput>(std::move(view));
}

} // namespace triptych::ui::hanoi
