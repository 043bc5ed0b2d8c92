#include "ui/puzzles/knights/stages/play_stage.h"

#include "ui/puzzles/knights/paint/play_painter.h"
#include "ui/puzzles/knights/words.h"
#include "ui/common/wording/numbers.h"

namespace triptych::ui::knights {

QString PlayStage::sentence(StepNumber step) const {
    if (step > 0) {
        return Words::sentence(timeline(), static_cast<int>(step), gathering());
    }
    if (!gathering()) {
        return workbench().headline().detail;
    }
    const QString meeting = nameOf(gathering()->meeting);
    if (gathering()->moves == 0) {
        return tr("Every piece is on %1 already, so no move is needed.").arg(meeting);
    }
    const auto count = static_cast<int>(puzzle().knights.size());
    return count == 0 ? tr("The king will walk to %1.").arg(meeting)
                      : tr("The king and %1 knight(s) will gather on %2.", nullptr, count)
                            .arg(formatCount(count), meeting);
}

QString PlayStage::stepLabel(StepNumber step) const {
    return Words::label(timeline().moveAt(static_cast<int>(step) - 1));
}

std::vector<StepNumber> PlayStage::chapterStarts() const {
    std::vector<StepNumber> starts;
    for (const Leg& leg : timeline().legs()) {
        starts.emplace_back(leg.firstStep);
    }
    return starts;
}

QString PlayStage::chapterTitle(int chapter) const {
    return Words::title(timeline(), timeline().legs()[chapter]);
}

void PlayStage::paintStill(const BoardPainter& board, StepNumber step) const {
    paintPlaySettled(board, timeline(), gathering(), static_cast<int>(step));
}

void PlayStage::paintInMotion(const BoardPainter& board, Moment moment) const {
    paintPlayMoving(board, timeline(), moment);
}

} // namespace triptych::ui::knights
