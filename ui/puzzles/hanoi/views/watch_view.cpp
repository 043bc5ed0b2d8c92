#include "ui/puzzles/hanoi/views/watch_view.h"

#include "ui/common/collect.h"
#include "ui/common/wording/numbers.h"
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

std::optional<Headline> WatchNarration::headline(StepNumber step) const {
    if (length() == 0) {
        return std::nullopt;
    }
    if (step == length()) {
        return Headline{tr("Solved in %1").arg(Words::moves(step)), tr("No solution is shorter."),
                        Tone::Good};
    }
    return Headline{step == 0 ? tr("At the start") : tr("Move %1").arg(formatCountBriefly(step)),
                    Words::fewest(length())};
}

std::vector<StepNumber> WatchNarration::chapterStarts() const {
    return collect<std::vector<StepNumber>>(model().way().chapters(), &Call::first);
}

QString WatchNarration::chapterTitle(int chapter) const {
    return Words::chapterTitle(model().way().chapters()[chapter].task);
}

void WatchPainter::paintDisks(const DiskPainter& disks, Moment moment) const {
    paintMoment(disks, model().way(), moment, disks.theme().accent);
}

PuzzleView makeWatchView() {
    return makeView<WatchModel, WatchNarration, WatchPainter>();
}

} // namespace triptych::ui::hanoi
