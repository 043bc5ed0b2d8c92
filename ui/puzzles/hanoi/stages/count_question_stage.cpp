#include "ui/puzzles/hanoi/stages/count_question_stage.h"

#include "ui/puzzles/hanoi/words.h"

namespace triptych::ui::hanoi {

QString CountQuestionStage::sentence(StepNumber step) const {
    if (step == 0 || solution().length() == 0) {
        return Words::assignment(puzzle());
    }
    const Task task = solution().mainCall().task;
    const QString sentence =
        solution().plan().route(task) == Route::Direct
            ? tr("It takes %1. Disk %2 moves once, and smaller disks do the rest.")
            : tr("It takes %1. Disk %2 goes by the third peg, and smaller disks do the rest.");
    const QString total = Words::moves(solution().length());
    return task.disks == 1 ? tr("It takes %1, since only disk 1 has to move.").arg(total)
                           : sentence.arg(total).arg(task.disks);
}

std::optional<Headline> CountQuestionStage::headline(StepNumber step) const {
    return m_guess.headline(step, solution().length());
}

void CountQuestionStage::paintDisks(const DiskPainter& disks, Moment /*moment*/) const {
    disks.drawPosition(puzzle().start);
}

} // namespace triptych::ui::hanoi
