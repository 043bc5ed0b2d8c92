#include "ui/puzzles/links/views/timeline_view.h"

#include "ui/paint/motion.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/words.h"

#include <algorithm>

namespace triptych::ui::links {

Picture TimelineModel::makePicture(int step) const {
    return {draft(), timeline().stateAt(step)};
}

QString TimelineModel::describeMove(int step) const {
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

QString TimelineNarration::stepLabel(StepNumber step) const {
    const Move& move = model().timeline().moveAt(static_cast<int>(step) - 1);
    return move.extends() ? Words::briefly(model().labelOf(move.pair), move.from, move.to)
                          : tr("%1 back to %2").arg(model().labelOf(move.pair), Words::briefly(move.to));
}

std::vector<StepNumber> TimelineNarration::chapterStarts() const {
    if (length() == 0) {
        return {};
    }
    return {model().timeline().chapters().begin(), model().timeline().chapters().end()};
}

QString TimelineNarration::chapterTitle(int chapter) const {
    return tr("Path %1").arg(
        model().labelOf(model().timeline().moveAt(model().timeline().chapters()[chapter]).pair));
}

std::vector<Readout> TimelineNarration::readouts(StepNumber step) const {
    return Words::standing(
        model().timeline().stateAt(std::min(static_cast<int>(step), model().timeline().length())));
}

void TimelinePainter::paintMarks(const BoardPainter& board, int step, double fraction) const {
    if (fraction > 0 && step < model().timeline().length()) {
        board.paintGrowing(model().pictureAt(step), model().timeline().moveAt(step), eased(fraction));
    } else if (step > 0 && step <= model().timeline().length() &&
               !model().pictureAt(step).at(model().timeline().moveAt(step - 1).to).isEmpty()) {
        markTip(board, model().pictureAt(step), model().timeline().moveAt(step - 1).to);
    }
}

} // namespace triptych::ui::links
