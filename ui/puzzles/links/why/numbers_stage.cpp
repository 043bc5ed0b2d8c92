#include "core/links/scoring.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/stage_makers.h"
#include "ui/puzzles/links/stages/board_stage.h"
#include "ui/puzzles/links/words.h"
#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"

#include <QPainter>

#include <algorithm>

namespace triptych::ui::links {

namespace {

/// "2 + 8 = 10", kept on one line; or the one number.
QString sumOfSides(std::uint8_t sides) {
    QStringList terms;
    for (const Side side : allSides) {
        if ((sides & side) != 0) {
            terms += QString::number(side);
        }
    }
    const QString total = QString::number(sides);
    return terms.size() < 2 ? total : QString(terms.join(u" + ") + " = " + total).replace(u' ', QChar::Nbsp);
}

/// One cell enlarged, with what each side is worth, and its number in binary.
class BitsFigure final : public Surface {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::BitsFigure)

public:
    struct Subject {
        Cell cell;
        std::uint8_t sides = 0;
        int pair = nobody;
    };

    BitsFigure(const LinksWorkbench& workbench, std::function<std::optional<Subject>(int step)> subjectAt)
        : m_workbench(workbench), m_subjectAt(std::move(subjectAt)) {}

    void paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const override {
        const std::optional<Subject> subject = m_subjectAt(static_cast<int>(step));
        const std::uint8_t sides = subject ? subject->sides : 0;
        const Theme& theme = canvas.theme;
        const QRectF room = drawCard(painter, canvas);
        const double unit = std::min(room.width() / 10, room.height() / 20);
        const QPointF corner = room.center() - QPointF(5, 9.5) * unit;
        const auto band = [&](double top, double height) {
            return QRectF(corner + QPointF(0, top * unit), QSizeF(10, height) * unit);
        };
        drawLabel(painter, band(0, 1.5), subject ? Words::cell(subject->cell) : tr("What each link adds"),
                  {.size = unit * 0.8, .colour = theme.mutedText});
        paintCompass(painter, theme, band(1.5, 10), sides,
                     m_workbench.palette().colourOf(subject ? subject->pair : nobody, theme));
        if (subject) {
            drawLabel(painter, band(11.8, 2), sumOfSides(sides),
                      {.size = unit * 1.3, .colour = theme.text, .bold = true});
            paintBits(painter, theme, band(14.6, 4.4), sides);
        }
    }

private:
    static void paintCompass(QPainter& painter, const Theme& theme, const QRectF& box, std::uint8_t sides,
                             const QColor& colour) {
        const double unit = box.width() / 10;
        const QPointF centre = box.center();
        drawBox(painter, {centre - QPointF(2.6, 2.6) * unit, QSizeF(5.2, 5.2) * unit}, 3, theme.inset,
                theme.line);
        for (const Side side : allSides) {
            const Cell offset = neighbour({}, side);
            const QPointF way(offset.column * unit, offset.row * unit);
            const bool linked = (sides & side) != 0;
            if (linked) {
                painter.setPen(QPen(colour, unit * 1.3, Qt::SolidLine, Qt::RoundCap));
                painter.drawLine(centre, centre + way * 2.3);
            }
            drawLabel(painter, {centre + way * 4 - QPointF(unit, unit), QSizeF(2, 2) * unit},
                      QString::number(side),
                      {.size = unit * 1.3, .colour = linked ? theme.text : theme.mutedText, .bold = linked});
        }
    }

    static void paintBits(QPainter& painter, const Theme& theme, const QRectF& box, std::uint8_t sides) {
        const double unit = box.width() / 10;
        double left = box.left();
        for (const Side side : {Left, Down, Right, Up}) {
            const bool set = (sides & side) != 0;
            const QRectF bit(left + unit * 0.25, box.top(), unit * 2, unit * 2);
            drawBox(painter, bit, unit * 0.3, set ? theme.accent : theme.inset);
            drawLabel(painter, bit, QString::number(static_cast<int>(set)),
                      {.size = unit * 1.2, .colour = set ? theme.onAccent : theme.mutedText, .bold = true});
            const Lettering note{.size = unit * 0.75, .colour = theme.mutedText};
            drawLabel(painter, {left, bit.bottom() + unit * 0.2, unit * 2.5, unit}, QString::number(side),
                      note);
            drawLabel(painter, {left, bit.bottom() + unit * 1.2, unit * 2.4, unit},
                      Words::direction({}, neighbour({}, side)), note);
            left += unit * 2.5;
        }
    }

    const LinksWorkbench& m_workbench;
    std::function<std::optional<Subject>(int step)> m_subjectAt;
};

/// Reads the task's output a cell a step, and a row a chapter.
class NumbersStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::NumbersStage)

public:
    using BoardStage::BoardStage;

    [[nodiscard]] StepNumber openingStep() const override { return std::min<StepNumber>(1, length()); }
    [[nodiscard]] Figure figure() override { return {&m_bits, Figure::Place::Right, 0.3}; }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        const BitsFigure::Subject subject = subjectOf(static_cast<int>(step));
        return Words::briefly(subject.cell) + ": " + sumOfSides(subject.sides);
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        std::vector<StepNumber> starts;
        for (int step = 0; step < length(); step += puzzle().size.columns) {
            starts.emplace_back(step);
        }
        return starts;
    }
    [[nodiscard]] QString chapterTitle(int chapter) const override { return tr("Row %1").arg(chapter + 1); }

    [[nodiscard]] QStringList pseudocode() const override {
        return tr("for each cell, row by row:\n  print 1·up + 2·right + 4·down + 8·left").split(u'\n');
    }
    [[nodiscard]] int litLine(StepNumber step) const override { return step == 0 ? 0 : 1; }

    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override {
        trackHover(pointer, canvas);
        if (pointer.action == Pointer::Action::Press && hoveredCell() && length() > 0) {
            host().seek(puzzle().size.indexOf(*hoveredCell()) + 1);
        }
        return false;
    }

private:
    [[nodiscard]] BitsFigure::Subject subjectOf(int step) const {
        const Cell cell = puzzle().size.cellAt(step - 1);
        return {cell, workbench().solution()->answer[step - 1],
                workbench().answer().finalState().pairAt(cell).value_or(nobody)};
    }

    [[nodiscard]] int stepCount() const override { return workbench().solution() ? puzzle().size.area() : 0; }

    [[nodiscard]] QString describeStep(int step) const override {
        if (step == 0) {
            return tr(
                "The output has a number for each cell: the sum of its links, with up 1, right 2, down 4 and left 8.");
        }
        const auto [cell, sides, pair] = subjectOf(step);
        QStringList ways;
        for (const Side side : allSides) {
            if ((sides & side) != 0) {
                ways += Words::direction(cell, neighbour(cell, side));
            }
        }
        if (ways.isEmpty()) {
            return tr("The cell at %1 has no link, so its number is 0.").arg(Words::cell(cell));
        }
        if (ways.size() == 1) {
            return tr("The end of %1 at %2 links only %3, so its number is %4.")
                .arg(labelOf(pair), Words::cell(cell), ways[0], sumOfSides(sides));
        }
        return tr("The cell at %1 links %2 and %3, so its number is %4.")
            .arg(Words::cell(cell), ways[0], ways[1], sumOfSides(sides));
    }

    [[nodiscard]] Picture makePicture(int /*step*/) const override {
        return {draft(), workbench().answer().finalState(),
                workbench().solution() ? Look::Numbered : Look::Plain};
    }

    void paintMarks(const BoardPainter& board, int step, double /*fraction*/) const override {
        if (step > 0) {
            markCell(board, puzzle().size.cellAt(step - 1), board.theme().text);
        }
    }

    BitsFigure m_bits{workbench(),
                      [this](int step) { return step > 0 ? std::optional(subjectOf(step)) : std::nullopt; }};
};

} // namespace

std::unique_ptr<Stage> makeNumbersStage(LinksWorkbench& workbench) {
    return std::make_unique<NumbersStage>(workbench);
}

} // namespace triptych::ui::links
