#include "ui/puzzles/knights/stages/predict_stages.h"

#include "ui/puzzles/knights/paint/heat_painter.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/paint/play_painter.h"
#include "ui/puzzles/knights/words.h"
#include "ui/common/wording/numbers.h"

namespace triptych::ui::knights {

void PredictSquareStage::refresh() {
    m_guess.reset();
    findHeatMap(Riding::Allowed);
}

std::optional<Headline> PredictSquareStage::headline(StepNumber step) const {
    if (step == 0) {
        return Headline{tr("Where should they meet?"),
                        m_guess ? tr("Your guess is %1.").arg(nameOf(*m_guess)) : QString()};
    }
    if (!m_guess || bestSquares().empty()) {
        return workbench().headline();
    }
    const int fewest = trace()->finished().at(bestSquares().front());
    const int moves = trace()->finished().at(*m_guess);
    const QString name = nameOf(*m_guess);
    if (moves == fewest) {
        return Headline{Words::result(moves, *m_guess), tr("%1 is right: no square is cheaper.").arg(name),
                        Tone::Good};
    }
    const QString verdict =
        moves == noTotal ? tr("Not every knight can reach your square, %1.").arg(name)
                         : tr("Your square, %1, takes %2 more.").arg(name, formatCount(moves - fewest));
    return Headline{Words::result(fewest, bestSquares().front()), verdict, Tone::Warning};
}

Controls PredictSquareStage::controls() {
    return {revealButton(host(), trace() != nullptr && isAsking())};
}

QString PredictSquareStage::sentence(StepNumber step) const {
    if (!trace()) {
        return absence();
    }
    return step == 0 ? tr("Choose the square on which they can all gather in the fewest moves.")
                     : conclusion();
}

void PredictSquareStage::paintMap(const BoardPainter& board, StepNumber /*step*/) const {
    paintFinishedHeatMap(board, trace()->finished(), puzzle());
}

void PredictSquareStage::paintInMotion(const BoardPainter& board, Moment moment) const {
    HeatMapStage::paintInMotion(board, moment);
    if (m_guess) {
        paintRimmedFrame(board, *m_guess, board.theme().accent);
    }
    // Once the numbers are there, a tag would hide one.
    if (moment.shownStep() == 0) {
        if (m_guess) {
            paintTag(board, *m_guess, tr("Our guess"), board.theme().accent);
        }
        paintCursor(board);
    }
}

void PredictSquareStage::guess(Cell square) {
    m_guess = square;
    host().changed();
}

bool PredictSquareStage::handlePointer(const Pointer& pointer, const Canvas& canvas) {
    const std::optional<Cell> pressed = trackPointer(pointer, canvas);
    if (!pressed || !isAsking()) {
        return false;
    }
    guess(*pressed);
    return true;
}

bool PredictSquareStage::handleKey(const Key& key) {
    if (!isAsking()) {
        return false;
    }
    const bool moved = trackKey(key);
    if (key.confirms()) {
        guess(cursor());
    }
    return moved || key.confirms();
}

Qt::CursorShape PredictSquareStage::cursorAt(QPointF point, const Canvas& canvas) const {
    return isAsking() && squareAt(point, canvas) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

std::optional<Headline> PredictCountStage::headline(StepNumber step) const {
    const Gathering* gathering = workbench().plan().gathering();
    if (step > 0 && !gathering) {
        return workbench().headline();
    }
    return m_guess.headline(step, gathering ? gathering->moves : 0);
}

QString PredictCountStage::sentence(StepNumber step) const {
    if (step == 0) {
        return tr("How few moves can bring every piece to one square?");
    }
    const Gathering* gathering = workbench().plan().gathering();
    return gathering ? Words::sum(*gathering) : workbench().headline().detail;
}

void PredictCountStage::paintStill(const BoardPainter& board, StepNumber step) const {
    if (step == 0) {
        board.paintSquares();
        board.paintPieces(start());
    } else {
        paintOutcome(board, workbench().plan().timeline, workbench().plan().solution);
    }
}

} // namespace triptych::ui::knights
