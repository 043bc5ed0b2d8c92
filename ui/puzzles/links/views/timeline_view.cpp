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
    Drawing drawing = timeline().stateAt(step - 1);
    if (!drawsPath(move.tool)) {
        drawing.apply(move);
        return describeEdge(drawing, move);
    }
    const QString& label = labelOf(move.pair);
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
    return tr("%1 goes %2 to %3.")
        .arg(label, Words::direction(sideTowards(move.from, move.to)), Words::cell(move.to));
}

QString TimelineModel::describeEdge(const Drawing& after, const Move& move) const {
    const std::optional<int> pair = after.pairAt(move.to);
    QString text = tr("The link from %1 to %2 is rubbed out.");
    if (move.tool == Tool::Cross) {
        text = after.isCrossed(move.from, sideTowards(move.from, move.to))
                   ? tr("The edge from %1 to %2 is marked as unused.")
                   : tr("The cross between %1 and %2 is removed.");
    } else if (move.tool == Tool::Fragment) {
        text = tr("A link is drawn from %1 to %2.");
    }
    text = text.arg(Words::briefly(move.from), Words::briefly(move.to));
    return move.tool == Tool::Fragment && pair && after.isJoined(*pair)
               ? text + u' ' + tr("That joins %1.").arg(labelOf(*pair))
               : text;
}

QString TimelineNarration::nameOf(const Move& move) const {
    switch (move.tool) {
    case Tool::Fragment:
        return tr("Link");
    case Tool::Eraser:
        return tr("Rub out");
    case Tool::Cross:
        return tr("Cross");
    default:
        return model().labelOf(move.pair);
    }
}

QString TimelineNarration::stepLabel(StepNumber step) const {
    const Move& move = model().timeline().moveAt(static_cast<int>(step) - 1);
    return move.extends() ? Words::briefly(nameOf(move), move.from, move.to)
                          : tr("%1 back to %2").arg(model().labelOf(move.pair), Words::briefly(move.to));
}

std::vector<StepNumber> TimelineNarration::chapterStarts() const {
    if (length() == 0) {
        return {};
    }
    return {model().timeline().chapters().begin(), model().timeline().chapters().end()};
}

QString TimelineNarration::chapterTitle(int chapter) const {
    const Move& move = model().timeline().moveAt(model().timeline().chapters()[chapter]);
    return drawsPath(move.tool) ? tr("Path %1").arg(nameOf(move)) : nameOf(move);
}

std::vector<Readout> TimelineNarration::readouts(StepNumber step) const {
    return Words::standing(
        model().timeline().stateAt(std::min(static_cast<int>(step), model().timeline().length())));
}

void TimelinePainter::paintMarks(const BoardPainter& board, int step, double fraction) const {
    const Timeline& line = model().timeline();
    const Picture& picture = model().pictureAt(step);
    const auto draws = [](const Move& move) { return move.tool != Tool::Eraser && move.tool != Tool::Cross; };
    if (fraction > 0 && step < line.length()) {
        Move move = line.moveAt(step);
        if (move.tool == Tool::Fragment) {
            move.pair = std::max(picture.at(move.from).pair(), picture.at(move.to).pair());
        }
        if (draws(move)) {
            board.paintGrowing(picture, move, eased(fraction));
        }
    } else if (step > 0 && step <= line.length()) {
        if (const Move& move = line.moveAt(step - 1); draws(move) && !picture.at(move.to).isEmpty()) {
            markTip(board, picture, move.to);
        }
    }
}

} // namespace triptych::ui::links
