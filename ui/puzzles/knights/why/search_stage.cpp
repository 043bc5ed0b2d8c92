#include "ui/puzzles/knights/why/search_stage.h"

#include "core/knights/editing.h"
#include "ui/puzzles/knights/paint/heat_painter.h"
#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/paint/numbers_painter.h"
#include "ui/puzzles/knights/paint/routes.h"
#include "ui/puzzles/knights/words.h"
#include "ui/paint/motion.h"
#include "ui/common/wording/numbers.h"

namespace triptych::ui::knights {

using Visit = SearchTrace::Visit;

void SearchStage::refresh() {
    const std::vector<Cell>& knights = puzzle().knights;
    m_trace = {puzzle().size, knights.empty() ? puzzle().king : knights[workbench().settings().knight]};
}

std::optional<Headline> SearchStage::headline(StepNumber /*step*/) const {
    return Headline{tr("Jumps from %1").arg(nameOf(m_trace.visits().front().square)),
                    puzzle().knights.empty() ? tr("There is no knight, so imagine one on the king's square.")
                                             : QString()};
}

std::vector<Readout> SearchStage::readouts(StepNumber step) const {
    const auto [taken, found] = m_trace.stateAt(static_cast<int>(step));
    return {{tr("Labelled"), formatCount(found)}, {tr("In the queue"), formatCount(found - taken)}};
}

Controls SearchStage::controls() {
    const auto count = static_cast<int>(puzzle().knights.size());
    const auto turn = [this, count](int by) {
        return Button{
            [this, count, by] { searchFrom((workbench().settings().knight + count + by) % count); }};
    };
    if (count < 2) {
        return {};
    }
    return {{"previous-knight", tr("Previous knight"), tr("Search from the knight before this one"), turn(-1),
             true, Qt::Key_P},
            {"next-knight", tr("Next knight"), tr("Search from the knight after this one"), turn(1), true,
             Qt::Key_N}};
}

void SearchStage::searchFrom(int knight) {
    workbench().settings().knight = knight;
    refresh();
    host().seek(0);
}

int SearchStage::labelledBy(StepNumber step) const {
    return m_trace.stateAt(static_cast<int>(step)).found - m_trace.stateAt(static_cast<int>(step) - 1).found;
}

const Visit& SearchStage::takenAt(StepNumber step) const {
    return m_trace.visits()[m_trace.stateAt(static_cast<int>(step)).taken - 1];
}

QString SearchStage::sentence(StepNumber step) const {
    if (step == 0) {
        return tr("The knight's own square, %1, gets distance 0 and starts the queue.")
            .arg(nameOf(m_trace.visits().front().square));
    }
    if (step == length()) {
        const auto missed = static_cast<int>(puzzle().size.area() - std::ssize(m_trace.visits()));
        return missed == 0 ? tr("The queue is empty, and every square has its fewest jumps.")
                           : tr("The queue is empty, so the knight can never reach the %n hatched square(s).",
                                nullptr, missed);
    }
    const Visit& visit = takenAt(step);
    if (const int count = labelledBy(step); count > 0) {
        return tr("From %1, label %n new square(s) with %2, at the back of the queue.", nullptr, count)
            .arg(nameOf(visit.square))
            .arg(visit.distance + 1);
    }
    const QString form = labelledBy(step + 1) > 0
                             ? tr("Take %1, at distance %2, from the front of the queue.")
                             : tr("Take %1, at distance %2: no jump from it lands anywhere new.");
    return form.arg(nameOf(visit.square)).arg(visit.distance);
}

QString SearchStage::stepLabel(StepNumber step) const {
    if (step == length()) {
        return tr("The queue is empty");
    }
    const int count = labelledBy(step);
    return count > 0 ? tr("Label %n square(s) with %1", nullptr, count).arg(takenAt(step).distance + 1)
                     : tr("Take %1").arg(nameOf(takenAt(step).square));
}

std::vector<StepNumber> SearchStage::chapterStarts() const {
    return {m_trace.waveStarts().begin(), m_trace.waveStarts().end()};
}

QString SearchStage::chapterTitle(int chapter) const {
    return tr("From the squares at distance %1").arg(chapter);
}

QStringList SearchStage::pseudocode() const {
    return {tr("dist[start] = 0; queue = [start]"),
            tr("while the queue is not empty:"),
            "  " + tr("take s from its front"),
            "  " + tr("for each new t a jump from s:"),
            "    " + tr("dist[t] = dist[s] + 1; queue t"),
            tr("return dist")};
}

int SearchStage::litLine(StepNumber step) const {
    if (step == 0 || step == length()) {
        return step == 0 ? 0 : 5;
    }
    return labelledBy(step) > 0 ? 4 : 2;
}

void SearchStage::paintStill(const BoardPainter& board, StepNumber step) const {
    const BoardLayout& layout = board.layout();
    const std::vector<Visit>& visits = m_trace.visits();
    const auto [taken, found] = m_trace.stateAt(static_cast<int>(step));
    board.paintSquares();

    std::vector<bool> labelled(puzzle().size.area());
    NumbersPainter numbers(NumbersPainter::sizeFor(visits.back().distance, board.side()));
    for (int index = 0; index < found; ++index) {
        const Visit& visit = visits[index];
        labelled[puzzle().size.indexOf(visit.square)] = true;
        if (!board.shows(visit.square)) {
            continue;
        }
        const QColor colour = waveColour(m_trace, visit.distance, board.theme());
        // A square in the queue holds a chip like the queue's own; one that is done is filled.
        if (index < taken || board.side() < 12) {
            board.fill(visit.square, colour);
        } else {
            paintChip(board.painter(), scaled(layout.rectOf(visit.square), board.side() < 30 ? 0.9 : 0.7),
                      colour, board.theme());
        }
        if (index > 0) {
            numbers.add(layout.centreOf(visit.square), visit.distance, colour);
        }
    }
    const Cell origin = visits.front().square;
    if (step == length()) {
        layout.forCellsIn(board.canvas().visible, [&](Cell square) {
            if (!labelled[puzzle().size.indexOf(square)]) {
                paintHatching(board.painter(), layout.rectOf(square), board.theme());
            }
        });
    }
    numbers.paint(board.painter(), board.canvas());
    paintCornerKnights(board, puzzle().knights, origin);
    board.paintKnight(layout.visibleBox(origin), board.colourOfKnight(workbench().settings().knight));
}

void SearchStage::paintInMotion(const BoardPainter& board, Moment moment) const {
    const StepNumber step = moment.shownStep();
    if (step > 0 && step < length()) {
        paintRimmedFrame(board, takenAt(step).square, board.theme().bad);
        paintArrows(board, step, moment.fraction > 0 ? eased(moment.fraction) : 1);
    }
}

void SearchStage::paintArrows(const BoardPainter& board, StepNumber step, double fraction) const {
    const int found = m_trace.stateAt(static_cast<int>(step)).found;
    for (int index = found - labelledBy(step); index < found; ++index) {
        paintArrow(board, takenAt(step).square, m_trace.visits()[index].square, board.theme().bad, fraction);
    }
}

bool SearchStage::handlePointer(const Pointer& pointer, const Canvas& canvas) {
    const std::optional<Cell> pressed = trackPointer(pointer, canvas);
    if (!pressed || !hasKnightOn(puzzle(), *pressed)) {
        return false;
    }
    searchFrom(occupantsOf(start(), *pressed).top);
    return true;
}

Qt::CursorShape SearchStage::cursorAt(QPointF point, const Canvas& canvas) const {
    const std::optional<Cell> square = squareAt(point, canvas);
    return square && hasKnightOn(puzzle(), *square) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

} // namespace triptych::ui::knights
