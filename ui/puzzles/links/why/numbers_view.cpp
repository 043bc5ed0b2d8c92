#include "core/links/scoring.h"
#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views/board_view.h"
#include "ui/puzzles/links/views/views.h"
#include "ui/puzzles/links/why/line_trace.h"
#include "ui/puzzles/links/words.h"

#include <algorithm>

namespace triptych::ui::links {

namespace {

/// What `nameOf(side)` calls each of the sides that are set.
template <typename NameOf>
QStringList namesOfSides(std::uint8_t sides, NameOf nameOf) {
    QStringList names;
    for (const Side side : allSides) {
        if ((sides & side) != 0) {
            names += nameOf(side);
        }
    }
    return names;
}

/// "2 + 8 = 10", kept on one line; or the one number.
QString sumOfSides(std::uint8_t sides) {
    const QStringList terms = namesOfSides(sides, [](Side side) { return QString::number(side); });
    const QString total = QString::number(sides);
    return terms.size() < 2 ? total : QString(terms.join(u" + ") + " = " + total).replace(u' ', QChar::Nbsp);
}

struct NumberedCell {
    Cell cell;
    std::uint8_t sides = 0;
    int pair = nobody;
};

/// Reads the task's output, one cell per step and one row per chapter.
class NumbersModel final : public BoardModel {
public:
    [[nodiscard]] int stepCount() const override { return state().solution ? puzzle().size.area() : 0; }

    [[nodiscard]] NumberedCell cellOf(StepNumber step) const {
        const int index = static_cast<int>(step) - 1;
        const Cell cell = puzzle().size.cellAt(index);
        return {cell, state().solution->found.answer[index],
                state().bestDrawing().pairAt(cell).value_or(nobody)};
    }

private:
    [[nodiscard]] Picture makePicture(int /*step*/) const override {
        return {draft(), state().bestDrawing(), state().solution ? Look::Numbered : Look::Plain};
    }
};

/// One cell enlarged, with what each side is worth, and its number in binary.
class BitsFigure final : public FigureOf<NumbersModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::BitsFigure)

public:
    [[nodiscard]] FigurePlace placeIn(QSizeF /*room*/) const override { return FigurePlace::right(0.36); }

    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const override {
        const auto subject = step > 0 ? std::optional(model().cellOf(step)) : std::nullopt;
        const std::uint8_t sides = subject ? subject->sides : 0;
        const Theme& theme = canvas.theme;
        const TypeScale type = canvas.type();
        const QRectF room = drawCard(painter, canvas);
        const double line = type.body * 1.7;
        const double compass = std::max(0.0, std::min(room.width(), room.height() - line * 6));
        double top = room.center().y() - (compass + line * 6) / 2;
        const auto band = [&](double height) {
            return QRectF(room.left(), std::exchange(top, top + height), room.width(), height);
        };
        drawParagraph(painter, band(line * 1.5),
                      subject ? Words::cell(subject->cell) : tr("What each link adds"),
                      {type.caption(), theme.mutedText});
        paintCompass(painter, canvas, band(compass), sides,
                     model().palette().colourOf(subject ? subject->pair : nobody, theme));
        if (subject) {
            drawLabel(painter, band(line * 1.5), sumOfSides(sides), inBold(type.large(), theme.text));
            paintBits(painter, canvas, band(line * 3), sides);
        }
    }

private:
    static void paintCompass(QPainter& painter, const Canvas& canvas, const QRectF& box, std::uint8_t sides,
                             const QColor& colour) {
        const Theme& theme = canvas.theme;
        const double unit = box.height() / 10;
        const double size = canvas.type().title();
        const QPointF centre = box.center();
        drawBox(painter, squareAround(centre, unit * 5.2), 3, theme.inset, theme.line);
        for (const Side side : allSides) {
            const Cell offset = neighbour({}, side);
            const QPointF way(offset.column * unit, offset.row * unit);
            const bool linked = (sides & side) != 0;
            if (linked) {
                drawLine(painter, centre, centre + way * 2.3, roundPen(colour, unit * 1.3));
            }
            drawLabel(painter, squareAround(centre + way * 4, size * 2), QString::number(side),
                      {.size = size, .colour = linked ? theme.text : theme.mutedText, .bold = linked});
        }
    }

    static void paintBits(QPainter& painter, const Canvas& canvas, const QRectF& box, std::uint8_t sides) {
        const Theme& theme = canvas.theme;
        const double height = box.height() / 3;
        const double width = std::min(box.width() / 4, height * 2);
        const Lettering note{canvas.type().caption(), theme.mutedText};
        QRectF bit(box.center().x() - 2 * width, box.top(), width, height);
        for (const Side side : {Left, Down, Right, Up}) {
            const bool set = (sides & side) != 0;
            drawBox(painter, bit.adjusted(2, 0, -2, 0), 4, set ? theme.accent : theme.inset);
            drawLabel(painter, bit, QString::number(static_cast<int>(set)),
                      inBold(canvas.type().large(), set ? theme.onAccent : theme.mutedText));
            drawLabel(painter, bit.translated(0, height), QString::number(side), note);
            drawLabel(painter, bit.translated(0, height * 1.7), Words::arrow(side), note);
            bit.translate(width, 0);
        }
    }
};

class NumbersNarration final : public PartOf<NumbersModel, BoardNarration> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::NumbersNarration)

public:
    [[nodiscard]] StepNumber openingStep() const override { return std::min<StepNumber>(1, length()); }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        const NumberedCell subject = model().cellOf(step);
        return Words::briefly(subject.cell) + ": " + sumOfSides(subject.sides);
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        return evenChapters(length(), model().puzzle().size.columns);
    }
    [[nodiscard]] QString chapterTitle(int chapter) const override { return tr("Row %1").arg(chapter + 1); }

private:
    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return tr(
                "The output has a number for each cell: the sum of its links, with up 1, right 2, down 4 and left 8.");
        }
        const auto [cell, sides, pair] = model().cellOf(step);
        const QStringList ways = namesOfSides(sides, Words::direction);
        if (ways.isEmpty()) {
            return tr("The cell at %1 has no link, so its number is 0.").arg(Words::cell(cell));
        }
        if (ways.size() == 1) {
            return tr("The end of %1 at %2 links only %3, so its number is %4.")
                .arg(model().labelOf(pair), Words::cell(cell), ways[0], sumOfSides(sides));
        }
        return tr("The cell at %1 links %2 and %3, so its number is %4.")
            .arg(Words::cell(cell), ways[0], ways[1], sumOfSides(sides));
    }
};

class NumbersPainter final : public BoardViewPainter {
    void paintMarks(const BoardPainter& board, int step, double /*fraction*/) const override {
        if (step > 0) {
            markCell(board, model().puzzle().size.cellAt(step - 1), board.theme().text);
        }
    }
};

class NumbersCode final : public LineTrace<NumbersModel> {
public:
    [[nodiscard]] QString excerpt() const override { return QStringLiteral("output"); }

private:
    [[nodiscard]] TracedLines run(int step) const override {
        if (step == 0) {
            return {{"keep", {{"cell", {}}, {"answer[cell]", {}}}}};
        }
        const auto [cell, sides, pair] = model().cellOf(step);
        const std::vector<Variable> variables{{"cell", {cellValue(cell)}},
                                              {"answer[cell]", {numberValue(sides, cell)}}};
        return {{"eachOutput", variables}, {"print", variables}};
    }
};

struct NumbersInput final : BoardInput {
    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas,
                                      Moment /*moment*/) override {
        std::optional<Edit> hover = model().trackHover(pointer, canvas);
        if (pointer.isPress() && model().hovered && model().length() > 0) {
            return Edit{.seekTo = model().puzzle().size.indexOf(*model().hovered) + 1};
        }
        return hover;
    }
};

} // namespace

PuzzleView makeNumbersView() {
    return makeView<NumbersModel, NumbersNarration, NumbersPainter, NumbersInput, BitsFigure, NumbersCode>();
}

} // namespace triptych::ui::links
