#include "ui/puzzles/hanoi/stages/watch_stage.h"

#include "ui/puzzles/hanoi/words.h"

namespace triptych::ui::hanoi {

QString WatchStage::sentence(StepNumber step) const {
    return step == 0 ? Words::assignment(shownWay().puzzle())
                     : Words::explain(reasonAt(shownWay(), step - 1));
}

QString WatchStage::stepLabel(StepNumber step) const {
    return Words::label(shownWay().stackAt(step - 1).back().task);
}

std::vector<StepNumber> WatchStage::chapterStarts() const {
    std::vector<StepNumber> starts;
    for (const Call& chapter : shownWay().chapters()) {
        starts.push_back(chapter.first);
    }
    return starts;
}

QString WatchStage::chapterTitle(int chapter) const {
    return Words::chapterTitle(shownWay().chapters()[chapter].task);
}

void WatchStage::paintDisks(const DiskPainter& disks, Moment moment) const {
    paintMoment(disks, shownWay(), moment, disks.canvas().theme.accent);
}

} // namespace triptych::ui::hanoi
