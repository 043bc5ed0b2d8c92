#include "core/hanoi/trace/routes.h"
#include "ui/common/wording/numbers.h"
#include "ui/puzzles/hanoi/paint/disk_art.h"
#include "ui/puzzles/hanoi/views/views.h"
#include "ui/puzzles/hanoi/why/card_figure.h"
#include "ui/puzzles/hanoi/why/program_trace.h"
#include "ui/puzzles/hanoi/words.h"

#include <algorithm>

namespace triptych::ui::hanoi {
namespace {

/// One step: a part of the weighing of one task.
struct Weighing {
    enum class Phase { Ahead, Direct, Detour, Choice, Stay, Base };

    Task task;
    Phase phase = Phase::Ahead;

    [[nodiscard]] bool hasCounted(Route route) const {
        return phase >= (route == Route::Direct ? Phase::Direct : Phase::Detour);
    }
};

struct RoutesModel final : BoardModel {
    /// From step 0.
    std::vector<Weighing> steps;

    [[nodiscard]] const Weighing& at(StepNumber step) const { return steps[static_cast<std::size_t>(step)]; }
    [[nodiscard]] Task taskAt(StepNumber step) const { return at(step).task; }
    [[nodiscard]] Backdrop::Options backdropOptions() const override { return {.marksEnds = false}; }

    Job refresh(StateChanges /*changes*/) override {
        using Phase = Weighing::Phase;
        steps = {{plan().wholeTask()}};
        for (const Task task : tasksOfSolution(plan())) {
            if (plan().route(task) == Route::Stay) {
                steps.push_back({task, Phase::Stay});
            } else {
                steps.insert(steps.end(),
                             {{task, Phase::Direct}, {task, Phase::Detour}, {task, Phase::Choice}});
            }
        }
        Task base = steps.back().task;
        while (base.disks > 0) {
            base = plan().split(base)[0];
        }
        steps.push_back({base, Phase::Base});
        return {};
    }
};

class RoutesNarration final : public NarrationOf<RoutesModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::RoutesNarration)

public:
    [[nodiscard]] StepNumber length() const override { return std::ssize(model().steps) - 1; }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        const auto [task, phase] = model().at(step);
        switch (phase) {
        case Weighing::Phase::Ahead:
            return tr(
                "The largest disk goes straight to its peg, or by the third peg. Before each of its moves, all smaller disks must get out of the way.");
        case Weighing::Phase::Direct:
            return describeRoute(Route::Direct, task);
        case Weighing::Phase::Detour:
            return describeRoute(Route::ByThirdPeg, task);
        case Weighing::Phase::Choice:
            return describeChoice(task);
        case Weighing::Phase::Stay:
            return tr("Disk %1 is already on its peg, so it stays, and only the smaller disks count.")
                .arg(task.disks);
        case Weighing::Phase::Base:
            break;
        }
        return tr("Every route ends in tasks with no disks, which take no moves. That is the base case.");
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        const auto [task, phase] = model().at(step);
        if (phase == Weighing::Phase::Direct || phase == Weighing::Phase::Detour) {
            return (phase == Weighing::Phase::Direct ? tr("%1: direct") : tr("%1: detour"))
                .arg(Words::cell(task));
        }
        return Words::cell(task) + " = " + formatCountBriefly(model().plan().cost(task));
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        return Headline{step == 0 ? tr("Which route?") : stepLabel(step),
                        Words::fewest(model().solution().length())};
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        return chaptersByTopic(length(), [this](StepNumber step) { return model().taskAt(step).disks; });
    }

    [[nodiscard]] QString chapterTitle(int chapter) const override {
        return Words::disks(model().at(chapterStarts()[chapter] + 1).task.disks);
    }

private:
    [[nodiscard]] QString describeRoute(Route route, Task task) const {
        const Plan& plan = model().plan();
        const auto [from, to] = plan.journey(task);
        const QString third = Words::peg(thirdPeg(from, to));
        const QString disk = QString::number(task.disks);
        if (!plan.costBy(route, task)) {
            const QString rule = Words::of(model().puzzle().colours[task.disks - 1]).rule;
            return route == Route::Direct
                       ? tr("Disk %1 may not go straight to peg %2: %3.").arg(disk, Words::peg(to), rule)
                       : tr("Disk %1 may not go by peg %2: %3.").arg(disk, third, rule);
        }
        return (route == Route::Direct
                    ? tr("Direct: the smaller disks gather on peg %1, disk %2 moves once, and they go on to their places. That is %3.")
                    : tr("Detour by peg %1: disk %2 moves twice, and the smaller disks move three times. That is %3."))
            .arg(third, disk, Words::sum(plan, route, task));
    }

    [[nodiscard]] QString describeChoice(Task task) const {
        const auto direct = model().plan().costBy(Route::Direct, task);
        const auto detour = model().plan().costBy(Route::ByThirdPeg, task);
        const QString moves = Words::moves(model().plan().cost(task));
        if (!direct || !detour) {
            return (direct ? tr("The rule of disk %1 leaves only the direct route: %2.")
                           : tr("The rule of disk %1 leaves only the detour: %2."))
                .arg(task.disks)
                .arg(moves);
        }
        if (*direct == *detour) {
            return tr("Both routes take %1. The program then goes directly.").arg(moves);
        }
        return (*direct < *detour
                    ? tr("Both routes are allowed, and the direct one is shorter: %1. Between whole towers it always is.")
                    : tr("Both routes are allowed, and the detour is shorter: %1. That happens only with scattered disks."))
            .arg(moves);
    }
};

struct RoutesPainter final : TaskPainter<RoutesModel> {
    void markTask(const DiskPainter& disks, Task task, StepNumber step) const override {
        const Plan& plan = model().plan();
        const Theme& theme = disks.theme();
        const Weighing::Phase phase = model().at(step).phase;
        if (phase == Weighing::Phase::Direct || phase == Weighing::Phase::Detour) {
            markRoute(disks, plan, phase == Weighing::Phase::Direct ? Route::Direct : Route::ByThirdPeg, task,
                      theme.accent);
        } else if (phase == Weighing::Phase::Choice) {
            markRoute(disks, plan, plan.route(task), task, theme.good);
        }
    }
};

/// The two routes, one above the other. Each part has a picture of the position after it, and its cost.
class RoutesFigure final : public CardFigure<RoutesModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::RoutesFigure)

public:
    [[nodiscard]] FigurePlace placeIn(QSizeF /*room*/) const override { return FigurePlace::below(0.64); }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override {
        const Weighing& weighing = model().at(moment.shownStep());
        const Task task = weighing.task;
        const double gap = textSizeOn(canvas) * 0.4;
        QRectF band = grown(roomOnCard(canvas), gap);
        if (task.disks == 0) {
            drawFitting(painter, band, {"f[0, p, q] = 0"}, inBold(canvas.type().title(), canvas.theme.text));
        } else if (model().plan().route(task) == Route::Stay) {
            paintRoute(painter, canvas, band.adjusted(0, band.height() / 4, 0, -band.height() / 4),
                       Route::Stay, weighing);
        } else {
            band.setHeight((band.height() - gap) / 2);
            paintRoute(painter, canvas, band, Route::Direct, weighing);
            paintRoute(painter, canvas, band.translated(0, band.height() + gap), Route::ByThirdPeg, weighing);
        }
    }

private:
    void paintRoute(QPainter& painter, const Canvas& canvas, const QRectF& band, Route route,
                    const Weighing& weighing) const {
        const Theme& theme = canvas.theme;
        const double unit = textSizeOn(canvas);
        const auto cost = model().plan().costBy(route, weighing.task);
        const bool counted = weighing.hasCounted(route);
        const bool chosen =
            weighing.phase >= Weighing::Phase::Choice && model().plan().route(weighing.task) == route;
        const bool present =
            weighing.phase == (route == Route::Direct ? Weighing::Phase::Direct : Weighing::Phase::Detour);
        QColor mark = present ? theme.accent : theme.text;
        if (chosen) {
            mark = theme.good;
        }
        drawBox(painter, band, 6, theme.inset, chosen || present ? mark : QColor(), 2.5);

        const QRectF inside = band.adjusted(unit * 0.5, unit * 0.2, -unit * 0.5, -unit * 0.2);
        const QRectF heading(inside.topLeft(), QSizeF(inside.width(), unit * 1.4));
        drawFitting(painter, heading, {titleOf(route, weighing.task)}, inBold(unit, theme.text, alignedLeft));
        QString verdict = "?";
        if (counted) {
            verdict = cost ? (chosen ? "✓ " : "") + Words::moves(*cost) : tr("forbidden");
        }
        const QColor ink = counted && !cost ? theme.bad : mark;
        drawFitting(painter, heading.adjusted(heading.width() * 0.45, 0, 0, 0), {verdict},
                    inBold(unit, ink, alignedRight));
        paintParts(painter, canvas, {heading.bottomLeft() + QPointF(0, unit * 0.2), inside.bottomRight()},
                   route, weighing);
    }

    void paintParts(QPainter& painter, const Canvas& canvas, const QRectF& room, Route route,
                    const Weighing& weighing) const {
        const Plan& plan = model().plan();
        const Theme& theme = canvas.theme;
        const double unit = textSizeOn(canvas);
        const Parts parts = plan.splitBy(route, weighing.task);
        const std::vector<Position> positions = positionsAlong(plan, route, weighing.task);
        const std::vector<Colour> colours = plan.puzzleOf(weighing.task).colours;
        const double pitch = room.width() / std::max(parts.size(), 3);
        for (int index = 0; index < parts.size(); ++index) {
            const Task part = parts[index];
            const Move move{part.from, part.to};
            const double left = room.center().x() + pitch * (index - parts.size() / 2.0);
            const QRectF name(left, room.bottom() - unit * 2.5, pitch, unit * 1.25);
            const QRectF value = name.translated(0, name.height());
            const double height = std::max(name.top() - room.top() - unit * 0.2, 1.0);
            const QRectF picture = boxAround({name.center().x(), room.top() + height / 2},
                                             std::min(pitch * 0.82, room.height() * 1.6), height);
            drawThumbnail(painter, picture, colours, positions[index], weighing.task.disks, canvas);
            drawFitting(painter, name,
                        part.isSingleMove() ? QStringList{Words::label(part), Words::arrow(move)}
                                            : QStringList{Words::cell(part), Words::cell(part).remove(u' ')},
                        {unit, theme.mutedText});
            if (!weighing.hasCounted(route)) {
                continue;
            }
            if (part.isSingleMove() && !mayMove(colours.back(), move)) {
                drawForbiddenSign(painter, value.center(), unit * 0.55, theme);
            } else if (plan.costBy(route, weighing.task)) {
                const QString moves = formatCountBriefly(plan.cost(part), 99'999);
                drawFitting(painter, value, {moves, QString(moves).remove(u' ')}, inBold(unit, theme.text));
            }
        }
    }

    [[nodiscard]] QString titleOf(Route route, Task task) const {
        if (route == Route::Stay) {
            return tr("Disk %1 stays").arg(task.disks);
        }
        const auto [from, to] = model().plan().journey(task);
        return route == Route::Direct
                   ? tr("Direct: %1 → %2").arg(Words::peg(from), Words::peg(to))
                   : tr("Detour: %1 → %2 → %3")
                         .arg(Words::peg(from), Words::peg(thirdPeg(from, to)), Words::peg(to));
    }
};

struct RoutesTrace final : ProgramTrace<RoutesModel> {
    [[nodiscard]] RanLines run(StepNumber step) const override {
        const auto [task, phase] = model().at(step);
        RanLines lines = weighingOf(model().plan(), task);
        const auto detour = std::ranges::find(lines, QStringLiteral("weigh-may-detour"), &RanLine::name);
        switch (phase) {
        case Weighing::Phase::Direct:
            return {lines.begin(), detour};
        case Weighing::Phase::Detour:
            return {detour, lines.end() - 1};
        case Weighing::Phase::Choice:
            return {lines.back()};
        default:
            return lines;
        }
    }
};

} // namespace

PuzzleView makeRoutesView() {
    return makeView<RoutesModel, RoutesNarration, RoutesPainter, RoutesFigure, RoutesTrace>();
}

} // namespace triptych::ui::hanoi
