#include "ui/puzzles/hanoi/why/table_stage.h"

#include "ui/puzzles/hanoi/words.h"
#include "ui/common/wording/numbers.h"

namespace triptych::ui::hanoi {

QString TableStage::sentence(StepNumber step) const {
    if (step == 0) {
        return pegOfTower(puzzle().start) && pegOfTower(puzzle().goal)
                   ? tr("Count the moves without making them: each row of the table needs only the row above it.")
                   : tr("Each row of the table needs only the row above it. S stands for the start position, and G for the goal.");
    }
    const Plan& plan = solution().plan();
    const Task task = taskAt(step);
    if (step == length()) {
        return tr("The puzzle itself is the cell %1: %2.")
            .arg(Words::call(task), Words::moves(plan.cost(task)));
    }
    const auto told = [&](const QString& sentence) {
        return sentence.arg(Words::call(task)).arg(task.disks);
    };
    const Move journey = plan.journey(task);
    if (plan.route(task) == Route::Stay) {
        return told(tr("%1: disk %2 stays on its peg, and adds no moves."));
    }
    const auto direct = plan.costBy(Route::Direct, task);
    const auto detour = plan.costBy(Route::ByThirdPeg, task);
    const QString third = Words::peg(thirdPeg(journey.from, journey.to));
    if (!direct) {
        return told(tr("%1: disk %2 may not go %3, so it moves twice, by peg %4. In all, %5."))
            .arg(Words::arrow(journey), third, Words::moves(*detour));
    }
    // Between whole towers the detour is never shorter, so it is not worth a mention.
    if (detour && (task.from == scattered || task.to == scattered)) {
        return told(
                   tr("%1: with disk %2 going straight it takes %3, and by peg %4 it takes %5. Keep the smaller."))
            .arg(Words::moves(*direct), third, Words::moves(*detour));
    }
    return told(tr("%1: disk %2 may go %3, so it moves once. In all, %4."))
        .arg(Words::arrow(journey), Words::moves(*direct));
}

QString TableStage::stepLabel(StepNumber step) const {
    const Task task = taskAt(step);
    const QString cell = Words::call(task) + " = " + formatCountBriefly(solution().plan().cost(task));
    return step == length() ? tr("Answer: %1").arg(cell) : cell;
}

std::vector<StepNumber> TableStage::chapterStarts() const {
    std::vector<StepNumber> starts;
    for (int cell = 0; cell < m_sheet->table().cellCount(); cell += std::ssize(m_sheet->table().columns())) {
        starts.emplace_back(cell);
    }
    return starts;
}

QString TableStage::chapterTitle(int chapter) const {
    return Words::disks(chapter + 1);
}

QStringList TableStage::pseudocode() const {
    const bool towers = pegOfTower(puzzle().start) && pegOfTower(puzzle().goal);
    return {"f(0, a, b) = 0",
            tr("for each n, and each a → b:"),
            "  " + (towers ? tr("if disk n may go a → b:") : tr("if a → b is best for disk n:")),
            "    f(n−1,a,c) + 1 + f(n−1,c,b)",
            "  " + tr("else:"),
            "    2·f(n−1,a,b) + 2 + f(n−1,b,a)",
            tr("read off f(n, start, goal)")};
}

int TableStage::litLine(StepNumber step) const {
    if (step == 0 || step == length()) {
        return step == 0 ? 0 : 6;
    }
    switch (solution().plan().route(taskAt(step))) {
    case Route::Direct:
        return 3;
    case Route::ByThirdPeg:
        return 5;
    case Route::Stay:
        break;
    }
    return 1;
}

Furniture::Options TableStage::furnitureOptions() const {
    return {.shape = workbench().pegShape(), .marksEnds = false, .legend = Furniture::Legend::None};
}

void TableStage::paintDisks(const DiskPainter& disks, Moment moment) const {
    const Plan& plan = solution().plan();
    const Task task = moment.shownStep() == 0 ? plan.wholeTask() : taskAt(moment.shownStep());
    const Puzzle cell = plan.puzzleOf(task);
    const QColor& accent = disks.canvas().theme.accent;
    disks.drawPosition(cell.start);
    disks.markTower(cell.goal, task.disks, accent, Qt::DashLine);
    for (const Task& part : plan.split(task)) {
        if (part.isSingleMove() && moment.shownStep() > 0) {
            disks.markMove({part.from, part.to}, accent);
        }
    }
}

} // namespace triptych::ui::hanoi
