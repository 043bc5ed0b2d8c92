#include "ui/puzzles/hanoi/views/watch_view.h"

#include "ui/puzzles/hanoi/views/views.h"
#include "ui/puzzles/hanoi/words.h"

namespace triptych::ui::hanoi {

QString WatchNarration::sentence(StepNumber step) const {
    return step == 0 ? Words::assignment(model().way().puzzle())
                     : Words::explain(reasonAt(model().way(), step - 1));
}

QString WatchNarration::stepLabel(StepNumber step) const {
    return Words::label(model().way().stackAt(step - 1).back().task);
}

std::vector<StepNumber> WatchNarration::chapterStarts() const {
    std::vector<StepNumber> starts;
    for (const Call& chapter : model().way().chapters()) {
        starts.push_back(chapter.first);
    }
    return starts;
}

QString WatchNarration::chapterTitle(int chapter) const {
    return Words::chapterTitle(model().way().chapters()[chapter].task);
}

void WatchPainter::paintDisks(const DiskPainter& disks, Moment moment) const {
    paintMoment(disks, model().way(), moment, disks.canvas().theme.accent);
}

PuzzleView watchView() {
    return makeView<WatchModel, WatchNarration, WatchPainter>();
}

} // namespace triptych::ui::hanoi
