#include "ui/puzzles/hanoi/why/recursion_stage.h"

#include "ui/puzzles/hanoi/words.h"

namespace triptych::ui::hanoi {

void RecursionStage::refresh() {
    m_recursion.emplace(solution());
    m_tree.emplace(host(), *m_recursion);
}

QString RecursionStage::sentence(StepNumber step) const {
    if (step == 0) {
        return Words::assignment(puzzle());
    }
    const Recursion::Frame frame = m_recursion->stackAt(step).back();
    if (frame.call.task.isSingleMove()) {
        return Words::explain(reasonAt(solution(), frame.call.first));
    }
    if (step == frame.entry) {
        return describeEntry(frame.call.task);
    }
    const QString returned = step == length() ? tr("%1 returns after %2, and the puzzle is solved.")
                                              : tr("%1 returns after %2, and its caller carries on.");
    return returned.arg(Words::call(frame.call.task), Words::moves(frame.call.length));
}

QString RecursionStage::stepLabel(StepNumber step) const {
    const Recursion::Frame frame = m_recursion->stackAt(step).back();
    if (frame.call.task.isSingleMove()) {
        return Words::label(frame.call.task);
    }
    return (step == frame.entry ? tr("Call %1") : tr("Return from %1")).arg(Words::call(frame.call.task));
}

std::vector<StepNumber> RecursionStage::chapterStarts() const {
    std::vector<StepNumber> starts;
    for (const Recursion::Frame& chapter : chapters()) {
        starts.push_back(starts.empty() ? 0 : chapter.entry - 1);
    }
    return starts;
}

QString RecursionStage::chapterTitle(int chapter) const {
    return Words::chapterTitle(chapters()[chapter].call.task);
}

QStringList RecursionStage::pseudocode() const {
    const bool towers = pegOfTower(puzzle().start) && pegOfTower(puzzle().goal);
    return {"f(n, a, b):",
            "  " + (towers ? tr("if disk n may go a → b:") : tr("if a → b is best for disk n:")),
            "    f(n−1, a, c)",
            "    " + tr("disk n: %1").arg("a → b"),
            "    f(n−1, c, b)",
            "  " + tr("else:"),
            "    f(n−1, a, b); " + tr("disk n: %1").arg("a → c"),
            "    f(n−1, b, a); " + tr("disk n: %1").arg("c → b"),
            "    f(n−1, a, b)"};
}

int RecursionStage::litLine(StepNumber step) const {
    const std::vector<Recursion::Frame> stack = m_recursion->stackAt(step);
    if (stack.size() < 2) {
        return stack.empty() ? -1 : 0;
    }
    const int part = stack.back().part;
    switch (solution().plan().route(stack[stack.size() - 2].call.task)) {
    case Route::Direct:
        return 2 + part;
    case Route::ByThirdPeg:
        return 6 + part / 2;
    case Route::Stay:
        break;
    }
    return 0;
}

Controls RecursionStage::controls() {
    const auto now = [this] { return host().moment().shownStep(); };
    const bool running = now() < length();
    return {{"into", tr("Into"), tr("Step into: take one step, entering any call"),
             Button{[this, now] { goTo(now() + 1); }}, running, Qt::Key_I},
            {"over", tr("Over"), tr("Step over: run the whole of this call"),
             Button{[this, now] { goTo(m_recursion->stepOver(now())); }}, running, Qt::Key_O},
            {"out", tr("Out"), tr("Step out: run until the innermost call returns"),
             Button{[this, now] { goTo(m_recursion->stepOut(now())); }}, running, Qt::Key_U}};
}

void RecursionStage::paintDisks(const DiskPainter& disks, Moment moment) const {
    const std::vector<Recursion::Frame> stack = m_recursion->stackAt(moment.shownStep());
    const StepNumber moves = m_recursion->movesDoneBy(moment.step);
    if (!stack.empty() && stack.back().call.task.isSingleMove()) {
        paintMoment(disks, solution(), {moves, moment.fraction}, disks.canvas().theme.accent);
        return;
    }
    const Position position = solution().stateAt(moves);
    disks.drawPosition(position);
    if (stack.empty()) {
        return;
    }
    const Theme& theme = disks.canvas().theme;
    const Call& call = stack.back().call;
    const bool entering = moment.shownStep() == stack.back().entry;
    disks.markTower(position, call.task.disks, entering ? theme.accent : theme.good, Qt::SolidLine);
    if (entering) {
        disks.markTower(solution().stateAt(call.end()), call.task.disks, theme.accent, Qt::DashLine);
    }
}

std::vector<Recursion::Frame> RecursionStage::chapters() const {
    std::vector<Recursion::Frame> frames{m_recursion->root()};
    while (frames.size() == 1 && !frames.front().call.task.isSingleMove()) {
        frames = m_recursion->childrenOf(frames.front());
    }
    return frames;
}

QString RecursionStage::describeEntry(Task task) const {
    const Plan& plan = solution().plan();
    const auto [from, to] = plan.journey(task);
    const auto told = [&](const QString& sentence) {
        return sentence.arg(Words::call(task)).arg(task.disks);
    };
    if (plan.route(task) == Route::Stay) {
        return told(tr("%1: disk %2 already lies on peg %3, so only the smaller disks move."))
            .arg(Words::peg(to));
    }
    const QString third = Words::peg(thirdPeg(from, to));
    if (plan.route(task) == Route::Direct) {
        return task.disks == 1
                   ? told(tr("%1: nothing lies on disk %2, and it may go straight to peg %3."))
                         .arg(Words::peg(to))
                   : told(tr("%1: disk %2 may go straight to peg %3, once the smaller disks are on peg %4."))
                         .arg(Words::peg(to), third);
    }
    return told(plan.costBy(Route::Direct, task)
                    ? tr("%1: disk %2 could go straight to peg %3, but going by peg %4 takes fewer moves.")
                    : tr("%1: disk %2 may not go straight to peg %3, so it goes by peg %4."))
        .arg(Words::peg(to), third);
}

void RecursionStage::goTo(StepNumber step) {
    host().seek(step - 1);
    host().playTo(step);
}

} // namespace triptych::ui::hanoi
