#include "ui/puzzles/hanoi/views/views.h"
#include "ui/puzzles/hanoi/why/program_trace.h"
#include "ui/puzzles/hanoi/why/recursion_model.h"
#include "ui/puzzles/hanoi/words.h"

namespace triptych::ui::hanoi {
namespace {

class RecursionNarration final : public NarrationOf<RecursionModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::RecursionNarration)

public:
    [[nodiscard]] StepNumber length() const override { return model().recursion->length(); }

    [[nodiscard]] QString sentence(StepNumber step) const override {
        if (step == 0) {
            return Words::assignment(model().puzzle());
        }
        const Recursion::Frame frame = model().recursion->stackAt(step).back();
        if (frame.call.task.isSingleMove()) {
            return describeEmptyCall(step) + Words::explain(reasonAt(model().solution(), frame.call.first));
        }
        if (step == frame.entry) {
            return describeEntry(frame.call.task);
        }
        const QString returned = step == length() ? tr("%1 returns after %2, and the puzzle is solved.")
                                                  : tr("%1 returns after %2, and its caller carries on.");
        return describeEmptyCall(step) +
               returned.arg(model().nameOf(frame.call.task), Words::moves(frame.call.length));
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber step) const override {
        return Headline{step == 0 ? tr("Before the first call") : stepLabel(step),
                        Words::fewest(model().solution().length())};
    }

    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        const Recursion::Frame frame = model().recursion->stackAt(step).back();
        if (frame.call.task.isSingleMove()) {
            return Words::label(frame.call.task);
        }
        return (step == frame.entry ? tr("Call %1") : tr("Return from %1"))
            .arg(model().nameOf(frame.call.task));
    }

    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        std::vector<StepNumber> starts;
        for (const Recursion::Frame& chapter : chapters()) {
            starts.push_back(starts.empty() ? 0 : chapter.entry - 1);
        }
        return starts;
    }

    [[nodiscard]] QString chapterTitle(int chapter) const override {
        return Words::chapterTitle(chapters()[chapter].call.task);
    }

private:
    [[nodiscard]] std::vector<Recursion::Frame> chapters() const {
        std::vector<Recursion::Frame> frames{model().recursion->root()};
        while (frames.size() == 1 && !frames.front().call.task.isSingleMove()) {
            frames = model().recursion->childrenOf(frames.front());
        }
        return frames;
    }

    [[nodiscard]] QString describeEmptyCall(StepNumber step) const {
        const auto frame = model().recursion->emptyCallAt(step);
        if (!frame) {
            return {};
        }
        const QString told = frame->call.task.disks == 0 ? tr("%1 is the base case, and returns at once.")
                                                         : tr("%1 finds its disks in place.");
        return told.arg(model().nameOf(frame->call.task)) + u' ';
    }

    [[nodiscard]] QString describeEntry(Task task) const {
        const Plan& plan = model().plan();
        const auto [from, to] = plan.journey(task);
        const auto told = [&, target = to](const QString& sentence) {
            return sentence.arg(model().nameOf(task)).arg(task.disks).arg(Words::peg(target));
        };
        if (plan.route(task) == Route::Stay) {
            return told(tr("%1: disk %2 already lies on peg %3, so only the smaller disks move."));
        }
        const QString third = Words::peg(thirdPeg(from, to));
        const auto direct = plan.costBy(Route::Direct, task);
        const auto detour = plan.costBy(Route::ByThirdPeg, task);
        if (direct && detour && (task.from == scattered || task.to == scattered)) {
            return told(
                       *direct <= *detour
                           ? tr("%1: with disk %2 going straight to peg %3 it takes %4, and by peg %5 it takes %6. It goes straight.")
                           : tr("%1: with disk %2 going straight to peg %3 it takes %4, but by peg %5 only %6. It goes round."))
                .arg(Words::moves(*direct), third, Words::moves(*detour));
        }
        const QString rule = Words::of(model().puzzle().colours[task.disks - 1]).rule;
        return direct ? told(tr("%1: %4, so disk %2 may go straight to peg %3.")).arg(rule)
                      : told(tr("%1: %4, so disk %2 may not go straight to peg %3. It goes by peg %5."))
                            .arg(rule, third);
    }
};

class RecursionPainter final : public BoardPainter<RecursionModel> {
public:
    [[nodiscard]] std::optional<QRectF> rectOf(Cell place, const Canvas& canvas,
                                               Moment moment) const override {
        return rectOnBoard(place, model().layoutIn(canvas),
                           model().solution().stateAt(model().recursion->movesDoneBy(moment.step)));
    }

private:
    void paintDisks(const DiskPainter& disks, Moment moment) const override {
        const std::vector<Recursion::Frame> stack = model().recursion->stackAt(moment.shownStep());
        const StepNumber moves = model().recursion->movesDoneBy(moment.step);
        if (!stack.empty() && stack.back().call.task.isSingleMove()) {
            paintMoment(disks, model().solution(), {moves, moment.fraction}, disks.theme().accent);
            return;
        }
        const Position position = model().solution().stateAt(moves);
        disks.drawPosition(position);
        if (stack.empty()) {
            return;
        }
        const Theme& theme = disks.theme();
        const Call& call = stack.back().call;
        const bool entering = moment.shownStep() == stack.back().entry;
        disks.markTower(position, call.task.disks, entering ? theme.accent : theme.good, Qt::SolidLine);
        if (entering) {
            disks.markTower(model().solution().stateAt(call.end()), call.task.disks, theme.accent,
                            Qt::DashLine);
            markRoute(disks, model().plan(), model().plan().route(call.task), call.task, theme.accent);
            if (model().plan().route(call.task) == Route::ByThirdPeg &&
                !model().plan().costBy(Route::Direct, call.task)) {
                disks.markForbidden(model().plan().journey(call.task));
            }
        }
    }
};

class RecursionInput final : public InputOf<RecursionModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::RecursionInput)

public:
    Controls controls(Moment moment) override {
        const Recursion& recursion = *model().recursion;
        const StepNumber now = moment.shownStep();
        const auto runTo = [](StepNumber step) {
            return Button{[step] { return Edit{.seekTo = step - 1, .playTo = step}; }};
        };
        const bool running = now < recursion.length();
        return {{"into", tr("Into"), tr("Step into: take one step, entering any call"), runTo(now + 1),
                 running, Qt::Key_I},
                {"over", tr("Over"), tr("Step over: run the whole of this call"),
                 runTo(recursion.stepOver(now)), running, Qt::Key_O},
                {"out", tr("Out"), tr("Step out: run until the innermost call returns"),
                 runTo(recursion.stepOut(now)), running, Qt::Key_U}};
    }
};

} // namespace

PuzzleView makeRecursionView() {
    return withRecursionTrace(
        withCallTree(makeView<RecursionModel, RecursionNarration, RecursionPainter, RecursionInput>()));
}

} // namespace triptych::ui::hanoi
