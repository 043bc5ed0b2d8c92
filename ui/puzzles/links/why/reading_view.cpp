#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/paint/stamps.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views/views.h"
#include "ui/puzzles/links/why/line_trace.h"
#include "ui/puzzles/links/why/number_card.h"
#include "ui/puzzles/links/words.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui::links {

namespace {

/// The program reads the input, one character per step.
class ReadingModel final : public BoardModel {
public:
    [[nodiscard]] int stepCount() const override { return puzzle().size.area(); }
    [[nodiscard]] Cell cellOf(StepNumber step) const {
        return puzzle().size.cellAt(static_cast<int>(step) - 1);
    }
    [[nodiscard]] int pairAt(Cell cell) const {
        const Drawing& drawing = state().bestDrawing();
        return drawing.isEnd(cell) ? *drawing.pairAt(cell) : nobody;
    }
    [[nodiscard]] bool isFirstEnd(Cell cell) const { return puzzle().pairs[pairAt(cell)].ends[0] == cell; }

    [[nodiscard]] QString characterAt(Cell cell) const {
        if (const int pair = pairAt(cell); pair != nobody) {
            return labelOf(pair);
        }
        return puzzle().isPlayable(cell) ? QStringLiteral(".") : QStringLiteral("#");
    }

private:
    [[nodiscard]] Picture makePicture(int /*step*/) const override { return Picture(draft()); }
};

class ReadingNarration final : public PartOf<ReadingModel, BoardNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::ReadingNarration)

public:
    [[nodiscard]] std::optional<Headline> headlineAt(int step) const override {
        return Headline{tr("%1 of %n cell(s) read", nullptr, model().length()).arg(step)};
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        const Cell cell = model().cellOf(step);
        return cellValue(cell).text + ": " + model().characterAt(cell);
    }

private:
    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return tr(
                "The input is the size n, and then n lines of n characters: a dot for an empty cell, and a letter for an end.");
        }
        const Cell cell = model().cellOf(step);
        if (model().pairAt(cell) != nobody) {
            return (model().isFirstEnd(cell)
                        ? tr("Cell %1, at %2, is the first end of %3. One tip of its path starts here.")
                        : tr("Cell %1, at %2, is the second end of %3. The two tips will grow until they meet."))
                .arg(cellValue(cell).text, Words::cell(cell), model().characterAt(cell));
        }
        return (model().puzzle().isPlayable(cell)
                    ? tr("Cell %1, at %2, is empty.")
                    : tr("Cell %1, at %2, is blocked. The task itself has no such cells."))
            .arg(cellValue(cell).text, Words::cell(cell));
    }
};

class ReadingPainter final : public PartOf<ReadingModel, BoardViewPainter> {
    void paintMarks(const BoardPainter& board, int step, double /*fraction*/) const override {
        const GridLayout& layout = board.layout();
        const GridSize size = model().puzzle().size;
        if (layout.cellSide() >= board.canvas().type().caption() * 1.5) {
            layout.forCellsIn(board.canvas().visible, [&](Cell cell) {
                if (size.indexOf(cell) < step && model().pairAt(cell) == nobody &&
                    model().puzzle().isPlayable(cell)) {
                    markText(board, cell, cellValue(cell).text, board.theme().mutedText);
                }
            });
        }
        // What is still unread is veiled, a row at a time.
        for (Cell first = size.cellAt(step); first.row < size.rows; first = {first.row + 1, 0}) {
            const QRectF row = layout.rectOf(first) | layout.rectOf({first.row, size.columns - 1});
            board.painter().fillRect(row.toRect(), faded(board.theme().surface, 0.7));
        }
        if (step > 0) {
            markCell(board, model().cellOf(step), board.theme().accent);
        }
    }
};

/// The input as text. If it does not fit, the part round the present character shows.
class InputTextFigure final : public FigureOf<ReadingModel> {
public:
    [[nodiscard]] FigurePlace placeIn(QSizeF /*room*/) const override { return FigurePlace::right(0.3); }

    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const override {
        const QRectF room = drawCard(painter, canvas);
        const GridSize size = model().puzzle().size;
        const bool roomy = canvas.type().title() * 1.3 * (size.rows + 1) < room.height() &&
                           canvas.type().title() * 0.62 * size.columns < room.width();
        Lettering lettering{.size = roomy ? canvas.type().title() : canvas.type().caption(),
                            .colour = canvas.theme.text,
                            .monospaced = true};
        QSizeF slot(widthOf("W", lettering), lettering.size * 1.3);
        for (int pair = 0; pair < model().pairCount(); ++pair) {
            if (model().labelOf(pair).size() > 1) {
                slot.setWidth(std::max(slot.width(), widthOf(model().labelOf(pair) + u' ', lettering)));
            }
        }
        const int rows = std::clamp(static_cast<int>(room.height() / slot.height()) - 1, 0, size.rows);
        const int columns = std::clamp(static_cast<int>(room.width() / slot.width()), 0, size.columns);
        const Cell present = step > 0 ? model().cellOf(step) : Cell{-1, -1};
        const Cell first{std::clamp(present.row - rows / 2, 0, size.rows - rows),
                         std::clamp(present.column - columns / 2, 0, size.columns - columns)};
        const QPointF corner =
            room.center() - QPointF(columns * slot.width(), (rows + 1) * slot.height()) / 2;

        Lettering header = lettering;
        header.alignment = alignedLeft;
        drawLabel(painter, {corner, QSizeF(room.width(), slot.height())},
                  size.rows == size.columns ? QString::number(size.rows)
                                            : QStringLiteral("%1 %2").arg(size.rows).arg(size.columns),
                  header);
        for (int index = 0; index < rows * columns; ++index) {
            const Cell offset{index / columns, index % columns};
            const Cell cell = first + offset;
            const QRectF box(corner + QPointF(offset.column * slot.width(), (offset.row + 1) * slot.height()),
                             slot);
            lettering.colour = size.indexOf(cell) < step ? canvas.theme.text : canvas.theme.mutedText;
            if (cell == present) {
                drawBox(painter, box, 3, canvas.theme.accent);
                lettering.colour = canvas.theme.onAccent;
            }
            const QString character = model().characterAt(cell);
            m_stamps.draw(
                painter, canvas, box.adjusted(-2, 0, 2, 0), qHashMulti(0, character, lettering.colour.rgb()),
                [&](QPainter& on, const QRectF& within) { drawLabel(on, within, character, lettering); });
        }
    }

private:
    mutable Stamps m_stamps;
};

class ReadingCode final : public LineTrace<ReadingModel> {
public:
    [[nodiscard]] QString excerpt() const override { return QStringLiteral("input"); }

private:
    [[nodiscard]] TracedLines run(int step) const override {
        std::vector<Variable> variables{
            {"n", {numberValue(model().puzzle().size.rows)}}, {"cell", {}}, {"p", {}}, {"tip[p]", {}}};
        if (step == 0) {
            return {{"size", variables}};
        }
        const Cell cell = model().cellOf(step);
        variables[1].values = {cellValue(cell)};
        TracedLines lines{{"number", variables}};
        variables[2].values = {{model().characterAt(cell), cell}};
        lines.push_back({"store", variables});
        if (const int pair = model().pairAt(cell); pair != nobody) {
            variables[3].values = {cellValue(model().puzzle().pairs[pair].ends[0])};
            if (!model().isFirstEnd(cell)) {
                lines.back().variables = variables;
                variables[3].values.push_back(cellValue(cell));
            }
            lines.push_back({model().isFirstEnd(cell) ? "firstEnd" : "secondEnd", variables});
        }
        return lines;
    }
};

} // namespace

PuzzleView makeReadingView() {
    return makeView<ReadingModel, ReadingNarration, ReadingPainter, BoardInput, InputTextFigure,
                    ReadingCode>();
}

} // namespace triptych::ui::links
