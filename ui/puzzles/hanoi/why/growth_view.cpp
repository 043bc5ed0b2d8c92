#include "core/hanoi/editing.h"
#include "core/hanoi/trace/growth.h"
#include "ui/common/collect.h"
#include "ui/common/wording/numbers.h"
#include "ui/paint/motion.h"
#include "ui/puzzles/hanoi/paint/disk_art.h"
#include "ui/puzzles/hanoi/views/board_view.h"
#include "ui/puzzles/hanoi/views/views.h"
#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/puzzles/hanoi/why/durations.h"
#include "ui/puzzles/hanoi/words.h"

#include <QPainter>

#include <bit>

namespace triptych::ui::hanoi {
namespace {

/// With fewer disks, the curves of the four colours are too close to tell apart.
constexpr int fewestChartedDisks = 8;

/// Dashes tell the curves apart where colour cannot.
QPen penOfCurve(std::size_t index, const Theme& theme, double textSize) {
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {theme.monochrome ? theme.text : strokeOf(allColours[index], theme), textSize / 6.5,
            styles[index]};
}

QPen penOfOwnCurve(const Theme& theme, double textSize) {
    return {mixed(theme.accent, theme.surface, theme.monochrome ? 0.6 : 0), textSize / 3.6, Qt::SolidLine,
            Qt::RoundCap};
}

QString powerOfTen(int exponent) {
    if (exponent < 2) {
        return u'1' + QString(exponent, u'0');
    }
    QString text = "10";
    for (const QChar digit : QString::number(exponent)) {
        text += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    }
    return text;
}

/// The moves for one disk, for two, and so on.
using Curve = std::vector<StepNumber>;

struct Chart {
    QRectF plot;
    QRectF key;
    double textSize = 0;
    int disks = 0;
    int decades = 0;

    [[nodiscard]] double xOf(double diskCount) const {
        return plot.left() + plot.width() * (diskCount - 1) / (disks - 1);
    }
    [[nodiscard]] double yOf(StepNumber moves) const {
        return plot.bottom() -
               plot.height() * std::log10(std::max(static_cast<double>(moves), 1.0)) / decades;
    }
    [[nodiscard]] QPointF pointOf(const Curve& curve, int diskCount) const {
        return {xOf(diskCount), yOf(curve[diskCount - 1])};
    }
    /// Whether the curve keeps out of the box.
    [[nodiscard]] bool avoids(const Curve& curve, const QRectF& box) const {
        for (int diskCount = 1; diskCount < std::ssize(curve); ++diskCount) {
            const QRectF stretch(pointOf(curve, diskCount), pointOf(curve, diskCount + 1));
            if (grown(stretch.normalized(), 2).intersects(box)) {
                return false;
            }
        }
        return true;
    }
    /// Each curve has a row in the key: a sample of its line beside its name, and its value under that.
    [[nodiscard]] QPointF keyStart(int row) const {
        const double pitch = std::min(key.height() / 5, textSize * 3.6);
        return {key.left(), key.center().y() + (row - 2) * pitch - textSize * 0.6};
    }
    [[nodiscard]] QRectF keyText(int row, int line) const {
        return {keyStart(row) + QPointF(2.4, (line - 0.5) * 1.2) * textSize,
                QSizeF(key.width() - textSize * 2.4, textSize * 1.2)};
    }
};

/// Step n shows n disks.
struct GrowthModel final : BoardModel {
    Curve own;
    /// For towers of one colour, in the order of `allColours`.
    std::vector<Curve> plain;

    Job refresh(StateChanges /*changes*/) override {
        own = growthOf(puzzle());
        const Puzzle charted = resized(puzzle(), std::max(state().disks(), fewestChartedDisks));
        plain = collect<std::vector<Curve>>(
            allColours, [&](Colour colour) { return growthOf(recoloured(charted, {colour})); });
        return {};
    }

    [[nodiscard]] Backdrop::Options backdropOptions() const override {
        // The chart names the colours itself, and leaves no room for the picture of a scattered goal.
        return {.marksEnds = pegOfTower(puzzle().goal).has_value(), .listed = Backdrop::Listed::None};
    }

    [[nodiscard]] Chart chartIn(const Canvas& canvas) const {
        const QRectF room = roomOnCard(canvas);
        const double unit = textSizeOn(canvas);
        StepNumber most = std::ranges::max(own);
        for (const Curve& curve : plain) {
            most = std::max(most, std::ranges::max(curve));
        }
        return {.plot = room.adjusted(unit * 2.6, unit * 2.2, -unit * 12, -unit * 3),
                .key = {QPointF(room.right() - unit * 10.8, room.top() + unit * 1.3), room.bottomRight()},
                .textSize = unit,
                .disks = static_cast<int>(plain.front().size()),
                .decades = static_cast<int>(toDecimal(most).size())};
    }
};

class GrowthNarration final : public NarrationOf<GrowthModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::GrowthNarration)

public:
    [[nodiscard]] StepNumber length() const override { return state().disks(); }
    [[nodiscard]] StepNumber openingStep() const override { return length(); }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (step == 0) {
            return tr("Add the disks one by one, from the smallest, and count the moves each time.");
        }
        const auto disks = static_cast<int>(step);
        const StepNumber moves = model().own[disks - 1];
        const StepNumber ages = Durations::agesOfTheUniverse(moves);
        const QString time = Durations::describe(moves);
        if (ages < 2) {
            return tr("With %1 it takes %2. At a move a second, that is %3.")
                .arg(Words::disks(disks), Words::moves(moves), time);
        }
        return tr("With %1 it takes %2. At a move a second, that is %3: %4 times the age of the universe.")
            .arg(Words::disks(disks), Words::moves(moves), time, formatCountBriefly(ages));
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        const auto disks = static_cast<int>(step);
        return Words::disks(disks) + ": " + Words::moves(model().own[disks - 1]);
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        return Headline{step == 0 ? tr("No disks yet") : stepLabel(step),
                        Words::fewest(model().solution().length())};
    }
};

class GrowthPainter final : public BoardPainter<GrowthModel> {
    void paintDisks(const DiskPainter& disks, Moment moment) const override {
        const Position& start = model().puzzle().start;
        disks.drawPosition({start.begin(), start.begin() + static_cast<int>(moment.shownStep())});
    }
};

/// Moves against disks on a log scale, for the puzzle's colouring and the four plain ones.
class GrowthFigure final : public CardFigure<GrowthModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::GrowthFigure)

public:
    [[nodiscard]] FigurePlace placeIn(QSizeF room) const override { return besideOrBelow(room, 0.64, 0.64); }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override {
        const auto disks = static_cast<int>(moment.shownStep());
        const Theme& theme = canvas.theme;
        const Chart chart = model().chartIn(canvas);
        const double unit = chart.textSize;
        const int before = std::max(1, static_cast<int>(moment.step));
        if (disks > 0) {
            const double x = chart.xOf(std::lerp(before, disks, eased(moment.fraction)));
            drawLine(painter, {x, chart.plot.top()}, {x, chart.plot.bottom()}, theme.mutedText);
        }
        const auto mark = [&](const Curve& curve, const QColor& colour, double radius, int row) {
            const QString moves = disks == 0 ? "–" : formatCountBriefly(curve[disks - 1], 999'999'999);
            drawFitting(painter, chart.keyText(row, 1), {moves},
                        inBold(unit, row == 0 ? theme.accent : theme.text, alignedLeft));
            if (disks > 0) {
                const QPointF dot = between(chart.pointOf(curve, before), chart.pointOf(curve, disks),
                                            eased(moment.fraction));
                drawCircle(painter, dot, radius, colour, {theme.surface, 1.5});
            }
        };
        mark(model().own, theme.accent, unit * 0.55, 0);
        for (int index = 0; index < std::ssize(model().plain); ++index) {
            mark(model().plain[index], strokeOf(allColours[index], theme), unit * 0.3, index + 1);
        }
    }

private:
    void paintBackdrop(QPainter& painter, const Canvas& canvas) const override {
        const Theme& theme = canvas.theme;
        const Chart chart = model().chartIn(canvas);
        const double unit = chart.textSize;
        paintAxes(painter, theme, chart);
        paintLandmarks(painter, theme, chart);
        const auto drawCurve = [&](const Curve& curve, const QPen& pen, int row, const QString& name) {
            QPolygonF points;
            for (int disks = 1; disks <= std::ssize(curve); ++disks) {
                points << chart.pointOf(curve, disks);
            }
            painter.setPen(pen);
            painter.drawPolyline(points);
            painter.drawLine(chart.keyStart(row), chart.keyStart(row) + QPointF(unit * 2, 0));
            drawFitting(painter, chart.keyText(row, 0), {name}, {unit, theme.mutedText, alignedLeft});
        };
        drawCurve(model().own, penOfOwnCurve(theme, unit), 0, tr("This colouring"));
        for (int index = 0; index < std::ssize(model().plain); ++index) {
            drawCurve(model().plain[index], penOfCurve(index, theme, unit), index + 1,
                      Words::of(allColours[index]).name);
        }
    }

    static void paintAxes(QPainter& painter, const Theme& theme, const Chart& chart) {
        const QRectF& plot = chart.plot;
        const double unit = chart.textSize;
        const QColor& ink = theme.mutedText;
        const int decadesApart =
            1 + static_cast<int>(chart.decades * unit * 1.7 / std::max(plot.height(), unit));
        for (int exponent = 0; exponent <= chart.decades; exponent += decadesApart) {
            const double y = plot.bottom() - plot.height() * exponent / chart.decades;
            drawLine(painter, {plot.left(), y}, {plot.right(), y},
                     exponent == 0 ? theme.mutedText : faded(theme.line, 0.6));
            drawFitting(painter, {plot.left() - unit * 3.4, y - unit, unit * 3, unit * 2},
                        {powerOfTen(exponent)}, {unit, ink, alignedRight});
        }
        const auto disksApart = static_cast<int>(std::bit_ceil(
            1 + static_cast<unsigned>(chart.disks * unit * 1.6 / std::max(plot.width(), unit))));
        for (int disks = disksApart; disks <= chart.disks; disks += disksApart) {
            drawFitting(painter, {chart.xOf(disks) - unit, plot.bottom() + unit * 0.4, unit * 2, unit * 1.2},
                        {QString::number(disks)}, {unit, ink});
        }
        drawFitting(painter, {plot.left(), plot.bottom() + unit * 1.7, plot.width(), unit * 1.3},
                    {tr("Disks")}, inBold(unit, ink));
        drawFitting(painter,
                    {QPointF(plot.left() - unit * 2.6, plot.top() - unit * 2.3),
                     QPointF(chart.key.right(), plot.top() - unit)},
                    {tr("Moves, and their time at a move a second"), tr("Moves")},
                    inBold(unit, ink, alignedLeft));
    }

    void paintLandmarks(QPainter& painter, const Theme& theme, const Chart& chart) const {
        const double unit = chart.textSize;
        const Lettering lettering{unit, theme.warning};
        const auto isClear = [&](const QRectF& box) {
            const auto avoidsBox = [&](const Curve& curve) { return chart.avoids(curve, box); };
            return avoidsBox(model().own) && std::ranges::all_of(model().plain, avoidsBox);
        };
        double lastDrawn = chart.plot.top() - unit;
        for (const auto& [seconds, name] : Durations::landmarks()) {
            const double y = chart.yOf(seconds);
            QRectF label(chart.plot.left(), y - unit * 1.25, widthOf(name, lettering) + unit * 0.6,
                         unit * 1.2);
            if (!isClear(label)) {
                label.moveRight(chart.plot.right());
            }
            if (y - lastDrawn < unit * 1.5 || !isClear(label)) {
                continue;
            }
            lastDrawn = y;
            drawLine(painter, {chart.plot.left(), y}, {chart.plot.right(), y},
                     {faded(theme.warning, 0.6), 1, Qt::DashLine});
            // The grid stops short of the words.
            painter.fillRect(label, theme.surface);
            drawFitting(painter, label, {name}, lettering);
        }
    }
};

struct GrowthInput final : InputOf<GrowthModel> {
    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas,
                                      Moment /*moment*/) override {
        const Chart chart = model().chartIn(canvas);
        const bool pressed = pointer.isPress() && chart.plot.contains(pointer.position);
        if (!pressed && !pointer.isDrag()) {
            return std::nullopt;
        }
        const double disks =
            1 + (pointer.position.x() - chart.plot.left()) / chart.plot.width() * (chart.disks - 1);
        return Edit{.seekTo = std::lround(std::clamp(disks, 1.0, static_cast<double>(model().own.size())))};
    }
};

} // namespace

PuzzleView makeGrowthView() {
    return makeView<GrowthModel, GrowthNarration, GrowthPainter, GrowthFigure, GrowthInput>();
}

} // namespace triptych::ui::hanoi
