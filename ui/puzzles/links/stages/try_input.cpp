#include "ui/puzzles/links/stages/try_stage.h"
#include "ui/puzzles/links/words.h"

/// How Try answers the mouse, the keys and its buttons.
namespace triptych::ui::links {

bool TryStage::handlePointer(const Pointer& pointer, const Canvas& canvas) {
    trackHover(pointer, canvas);
    if (!workbench().isPlayable()) {
        return false;
    }
    if (pointer.action == Pointer::Action::Press && hoveredCell()) {
        const Cell cell = *hoveredCell();
        liftPen();
        m_cursor.hideAt(cell);
        if (pointer.button == Qt::RightButton) {
            rubOut(cell);
            return true;
        }
        return takeHold(cell);
    }
    if (pointer.action == Pointer::Action::Drag && m_pen) {
        const Cell target = layoutOf(puzzle().size, canvas).nearestCell(pointer.position);
        if (target != m_cursor.cell()) {
            m_cursor.hideAt(target);
            movePen(target);
        }
        return true;
    }
    if (pointer.action == Pointer::Action::Release) {
        liftPen();
        return true;
    }
    return false;
}

bool TryStage::handleKey(const Key& key) {
    if (!workbench().isPlayable()) {
        return false;
    }
    const GridSize size = puzzle().size;
    const auto arrow = key.arrow();
    if (arrow && m_pen) {
        movePen(m_pen->tip() + *arrow);
        m_cursor.showAt(m_pen->tip(), size);
        if (m_pen->drawing().isJoined(m_pen->pair())) {
            liftPen();
        }
    } else if (arrow) {
        m_cursor.showAt(m_cursor.cell() + *arrow, size);
    } else if (key.confirms() && (m_cursor.isShown() || key.code != Qt::Key_Space)) {
        m_cursor.showAt(m_cursor.cell(), size);
        if (m_pen) {
            liftPen();
        } else {
            takeHold(m_cursor.cell());
        }
    } else if (key.removes()) {
        liftPen();
        rubOut(m_cursor.cell());
    } else if (key.code == Qt::Key_Escape && m_pen) {
        dropPen();
    } else {
        return TimelineStage::handleKey(key);
    }
    host().repaint();
    return true;
}

bool TryStage::takeHold(Cell cell) {
    const int step = currentStep();
    host().seek(step);
    m_pen = Pen::holdAt(timeline().stateAt(step), cell);
    if (!m_pen) {
        host().announce(tr("A path starts at a letter. Take hold of one, or of a path already drawn."),
                        Tone::Plain);
        return false;
    }
    if (m_step != step || (m_hint && !m_hint->extends())) {
        m_hint.reset();
    }
    m_step = step;
    host().announce({}, Tone::Plain);
    redraw();
    return true;
}

void TryStage::movePen(Cell target) {
    host().seek(m_step);
    const std::optional<Refusal> refusal = m_pen->moveTo(target);
    m_hint.reset();
    QString rule;
    if (refusal == Refusal::OtherEnd) {
        rule = tr("A path never passes through another colour's end.");
    } else if (refusal == Refusal::OwnPath) {
        rule = tr("A path never uses a cell twice.");
    } else if (refusal) {
        rule = tr("A path stays on the board.");
    }
    host().announce(rule, Tone::Bad);
    redraw();
}

void TryStage::liftPen() {
    if (!m_pen) {
        return;
    }
    const std::optional<Stroke> stroke = m_pen->stroke();
    if (!stroke) {
        dropPen();
        return;
    }
    workbench().continueAttempt(m_step, {*stroke});
    host().edited(tr("Draw a path"));
    host().seek(length());
}

void TryStage::dropPen() {
    m_pen.reset();
    redraw();
}

void TryStage::rubOut(Cell cell) {
    const Drawing drawing = drawingAt(currentStep());
    const auto pair = drawing.pairAt(cell);
    if (pair && !drawing.paths()[*pair].empty()) {
        workbench().continueAttempt(currentStep(), {{*pair, {drawing.paths()[*pair].front()}}});
        host().edited(tr("Rub out a path"));
        host().seek(length());
    }
}

void TryStage::redraw() {
    m_outlook.reset();
    showChanges();
}

void TryStage::askHintGoal(void (TryStage::*use)(const Drawing&, const HintGoal&)) {
    liftPen();
    const int step = currentStep();
    host().seek(step);
    host().announce(tr("Looking ahead…"), Tone::Plain);
    host().runForStage([this, use, step, drawing = drawingAt(step),
                        best = workbench().solution()](const std::stop_token& stop, const Deliver& deliver) {
        deliver([this, use, step, drawing, goal = hintGoalFor(drawing, best, {.stop = stop})] {
            // The person may have gone on meanwhile.
            if (!m_pen && step == currentStep()) {
                m_step = step;
                (this->*use)(drawing, goal);
            }
        });
    });
}

void TryStage::showHint(const Drawing& drawing, const HintGoal& goal) {
    const std::optional<Hint> hint = hintTowards(drawing, goal.paths);
    m_hint = hint ? std::optional(hint->move) : std::nullopt;
    if (goal.prospect == Prospect::MustChange) {
        const int pair = goal.mustChange.back();
        m_hint = Move{pair, drawing.paths()[pair].front(), drawing.paths()[pair].front()};
        for (const auto& [changed, cells] : strokesTowards(drawing, goal.paths)) {
            if (changed == pair && cells.size() == 1) {
                m_hint = Move{pair, cells[0], cells[0]};
            }
        }
        const QString verdict = goal.mustChange.size() == 1
                                    ? tr("No full cover keeps the path of %1 as it is.")
                                    : tr("No full cover keeps all of the paths %1.");
        host().announce(verdict.arg(labelsOf(goal.mustChange)) + u' ' +
                            tr("Take %1 back to %2.").arg(labelOf(pair), Words::cell(m_hint->to)),
                        Tone::Warning);
    } else if (goal.prospect == Prospect::Completable && hint) {
        host().announce(Words::reason(drawing, hint->move), Tone::Good);
    } else {
        const QString caveat = goal.prospect == Prospect::NoFullCover
                                   ? tr("This board has no full cover.")
                                   : tr("There was no time to tell whether this drawing can be completed.");
        QString step = tr("The solver has nothing better to offer.");
        if (hint) {
            step = (hint->move.extends() ? tr("In the solver's best answer, %1 goes on to %2.")
                                         : tr("To follow the solver's best answer, take %1 back to %2."))
                       .arg(labelOf(hint->move.pair), Words::cell(hint->move.to));
        }
        host().announce(caveat + u' ' + step, Tone::Plain);
    }
}

void TryStage::finish(const Drawing& drawing, const HintGoal& goal) {
    const std::vector<Stroke> rest = strokesTowards(drawing, goal.paths);
    if (rest.empty()) {
        host().announce(tr("The solver has nothing better to offer."), Tone::Plain);
        return;
    }
    const int step = m_step;
    workbench().continueAttempt(step, rest);
    host().edited(tr("Finish from here"));
    host().seek(step);
    host().playTo(length());
}

} // namespace triptych::ui::links
