#include "ui/puzzles/links/stages/timeline_stage.h"

#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/words.h"
#include "ui/paint/motion.h"

#include <algorithm>

namespace triptych::ui::links {

QString TimelineStage::stepLabel(StepNumber step) const {
    const Move& move = timeline().moveAt(static_cast<int>(step) - 1);
    return move.extends() ? Words::briefly(labelOf(move.pair), move.from, move.to)
                          : tr("%1 back to %2").arg(labelOf(move.pair), Words::briefly(move.to));
}

std::vector<StepNumber> TimelineStage::chapterStarts() const {
    if (length() == 0) {
        return {};
    }
    return {timeline().chapters().begin(), timeline().chapters().end()};
}

QString TimelineStage::chapterTitle(int chapter) const {
    return tr("Path %1").arg(labelOf(timeline().moveAt(timeline().chapters()[chapter]).pair));
}

std::vector<Readout> TimelineStage::readouts(StepNumber step) const {
    return Words::standing(timeline().stateAt(std::min(static_cast<int>(step), timeline().length())));
}

Picture TimelineStage::makePicture(int step) const {
    return {draft(), timeline().stateAt(step)};
}

void TimelineStage::paintMarks(const BoardPainter& board, int step, double fraction) const {
    if (fraction > 0 && step < timeline().length()) {
        board.paintGrowing(pictureAt(step), timeline().moveAt(step), eased(fraction));
    } else if (step > 0 && step <= timeline().length() &&
               !pictureAt(step).at(timeline().moveAt(step - 1).to).isEmpty()) {
        markTip(board, pictureAt(step), timeline().moveAt(step - 1).to);
    }
}

QString TimelineStage::describeMove(int step) const {
    const Move& move = timeline().moveAt(step - 1);
    const QString& label = labelOf(move.pair);
    Drawing drawing = timeline().stateAt(step - 1);
    if (!move.extends()) {
        return drawing.isEnd(move.to) ? tr("The path of %1 is rubbed out.").arg(label)
                                      : tr("%1 is taken back to %2.").arg(label, Words::cell(move.to));
    }
    if (const auto cut = drawing.pairCutBy(move)) {
        return tr("%1 goes to %2, and cuts the path of %3.").arg(label, Words::cell(move.to), labelOf(*cut));
    }
    drawing.apply(move);
    if (drawing.isJoined(move.pair)) {
        const auto cells = static_cast<int>(drawing.paths()[move.pair].size());
        return tr("%1 reaches its other end: a path of %n cell(s).", nullptr, cells).arg(label);
    }
    return tr("%1 goes %2 to %3.").arg(label, Words::direction(move.from, move.to), Words::cell(move.to));
}

} // namespace triptych::ui::links
