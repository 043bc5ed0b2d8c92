#include "ui/puzzles/hanoi/why/milestone_stage.h"

#include "ui/puzzles/hanoi/words.h"

namespace triptych::ui::hanoi {

QString MilestoneStage::sentence(StepNumber step) const {
    if (length() == 0) {
        return Words::assignment(puzzle());
    }
    const int largest = solution().mainCall().task.disks;
    if (step == 0) {
        return (routesTie(solution())
                    ? tr("Disk %1 has two equally short routes. Every shortest solution by this one passes through these positions.")
                    : tr("Every shortest solution passes through these positions, before and after each move of disk %1."))
            .arg(largest);
    }
    if (step == length()) {
        return tr("Each stretch is as short as it can be, so no solution beats %1.")
            .arg(Words::moves(length()));
    }
    const std::vector<Call> chapters = solution().chapters();
    const int chapter = chapterOf(step);
    if (chapters[chapter].task.isSingleMove() || chapters[chapter].end() != step) {
        return WatchStage::sentence(step);
    }
    const Task next = chapters[chapter + 1].task;
    return tr("Forced: disk %1 can go from peg %2 to peg %3 only with every smaller disk on peg %4.")
        .arg(largest)
        .arg(Words::peg(next.from), Words::peg(next.to), Words::peg(thirdPeg(next.from, next.to)));
}

QStringList MilestoneStage::pseudocode() const {
    QStringList lines;
    for (const Call& chapter : solution().chapters()) {
        lines << Words::label(chapter.task);
    }
    return lines;
}

int MilestoneStage::litLine(StepNumber step) const {
    return chapterOf(step);
}

int MilestoneStage::chapterOf(StepNumber step) const {
    const auto begun = std::ranges::count_if(solution().chapters(),
                                             [step](const Call& chapter) { return chapter.first < step; });
    return static_cast<int>(begun) - 1;
}

} // namespace triptych::ui::hanoi
