#include "ui/puzzles/knights/why/sum_stage.h"

#include "ui/puzzles/knights/paint/heat_painter.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/why/riding_controls.h"
#include "ui/puzzles/knights/words.h"

namespace triptych::ui::knights {

std::optional<Headline> SumStage::headline(StepNumber /*step*/) const {
    if (!trace() || bestSquares().empty()) {
        return std::nullopt;
    }
    const Cell best = bestSquares().front();
    return Headline{Words::result(trace()->finished().at(best), best), ridingNote(workbench())};
}

Controls SumStage::controls() {
    return ridingControls(workbench().settings(), [this] {
        host().seek(0);
        findHeatMap(workbench().settings().riding, [this] { host().seek(length()); });
        host().changed();
    });
}

SumStage::Phase SumStage::phaseAt(StepNumber step) const {
    return trace() ? trace()->phaseAt(static_cast<int>(step)) : Phase::Empty;
}

Cell SumStage::addedAt(StepNumber step) const {
    return phaseAt(step) == Phase::Knight ? puzzle().knights[static_cast<int>(step) - 1] : puzzle().king;
}

HeatMap SumStage::mapAt(StepNumber step) const {
    return trace()->stateAt(static_cast<int>(step));
}

QString SumStage::sentence(StepNumber step) const {
    switch (phaseAt(step)) {
    case Phase::Empty:
        return trace()
                   ? tr("Any square could be the meeting square, so we total the moves to each, piece by piece.")
                   : absence();
    case Phase::Knight:
        return tr("Each square adds the jumps that the knight from %1 needs to get there.")
            .arg(nameOf(addedAt(step)));
    case Phase::King:
        return workbench().settings().riding == Riding::Forbidden
                   ? tr("Each square adds the king's steps to it.")
                   : tr("Each square adds the king's cheapest way there: on foot, or by a knight's detour.");
    case Phase::Best:
        break;
    }
    return conclusion();
}

QString SumStage::stepLabel(StepNumber step) const {
    if (phaseAt(step) == Phase::Knight) {
        return tr("Add the knight from %1").arg(nameOf(addedAt(step)));
    }
    return phaseAt(step) == Phase::King ? tr("Add the king") : tr("Choose the cheapest");
}

std::vector<StepNumber> SumStage::chapterStarts() const {
    return length() > 2 ? std::vector<StepNumber>{0, length() - 2} : std::vector<StepNumber>{};
}

QString SumStage::chapterTitle(int chapter) const {
    return chapter == 0 ? tr("The knights") : tr("The king");
}

QStringList SumStage::pseudocode() const {
    const bool walks = workbench().settings().riding == Riding::Forbidden;
    return {tr("cost[s] = 0 for every square s"), tr("for each knight k:"),
            "  " + tr("cost[s] += jumps(k, s)"),
            walks ? tr("cost[s] += walk(s)") : tr("cost[s] += min(walk(s), ride(s))"),
            tr("meet where cost[s] is least")};
}

int SumStage::litLine(StepNumber step) const {
    return phaseAt(step) == Phase::Empty ? 0 : static_cast<int>(phaseAt(step)) + 1;
}

void SumStage::paintMap(const BoardPainter& board, StepNumber step) const {
    if (phaseAt(step) == Phase::Best) {
        paintFinishedHeatMap(board, trace()->finished(), puzzle());
        return;
    }
    const std::optional<HeatMap> before =
        board.layout().isRoomy() ? std::optional(mapAt(step - 1)) : std::nullopt;
    paintHeatMap(board, mapAt(step), before ? &*before : nullptr);
    paintRimmedFrame(board, addedAt(step), board.theme().bad);
    paintCornerPieces(board, puzzle());
}

void SumStage::paintInMotion(const BoardPainter& board, Moment moment) const {
    HeatMapStage::paintInMotion(board, moment);
    paintCursor(board);
}

bool SumStage::handlePointer(const Pointer& pointer, const Canvas& canvas) {
    const std::optional<Cell> pressed = trackPointer(pointer, canvas);
    if (pressed) {
        workbench().settings().square = pressed;
        host().showView("square");
    }
    return pressed.has_value();
}

Qt::CursorShape SumStage::cursorAt(QPointF point, const Canvas& canvas) const {
    return squareAt(point, canvas) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

} // namespace triptych::ui::knights
