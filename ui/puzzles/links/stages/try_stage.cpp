#include "ui/puzzles/links/stages/try_stage.h"

#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/stage_makers.h"
#include "ui/puzzles/links/words.h"
#include "ui/paint/shapes.h"
#include "ui/view/try_parts.h"

/// What Try shows. Its input is in try_input.cpp.
namespace triptych::ui::links {

std::unique_ptr<Stage> makeTryStage(LinksWorkbench& workbench) {
    return std::make_unique<TryStage>(workbench);
}

std::optional<Headline> TryStage::headline(StepNumber step) const {
    if (!workbench().isPlayable()) {
        return std::nullopt;
    }
    const Drawing drawing = drawingAt(static_cast<int>(step));
    if (drawing.isFull()) {
        return Headline{tr("Full cover: 2 points"), tr("No answer scores more. Well done!"), Tone::Good};
    }
    if (isBest(drawing)) {
        return Headline{tr("The best possible score"), tr("This board has no full cover. Well done!"),
                        Tone::Good};
    }
    if (const std::vector<int>& cutOff = outlookAt(static_cast<int>(step)).cutOff; !cutOff.empty()) {
        return Headline{tr("Cut off: %1").arg(labelsOf(cutOff)), tr("No free cells lead from end to end."),
                        Tone::Warning};
    }
    const bool impossible = workbench().hasOutcome(Outcome::Impossible);
    const QString target = impossible ? tr("This board has no full cover. The solver's best score is %1.")
                                            .arg(Words::score(workbench().solution()->score))
                                      : QString();
    if (drawing.pairsJoined() == std::ssize(puzzle().pairs)) {
        const int empty = puzzle().size.area() - drawing.cellsCovered();
        return Headline{tr("%n cell(s) still empty", nullptr, empty),
                        impossible ? target : tr("Every pair is joined, but only a full cover scores 2.")};
    }
    return Headline{tr("Your turn"), target};
}

std::vector<Readout> TryStage::readouts(StepNumber step) const {
    return Words::standing(drawingAt(static_cast<int>(step)));
}

Controls TryStage::controls() {
    return tryControls(workbench(),
                       {[this] { askHintGoal(&TryStage::showHint); }, [this] { askHintGoal(&TryStage::finish); },
                        !workbench().isPlayable() || isBest(drawingAt(currentStep()))});
}

Qt::CursorShape TryStage::cursorAt(QPointF point, const Canvas& canvas) const {
    const auto cell = cellAt(point, canvas);
    return cell && (m_pen || !pictureAt(currentStep()).at(*cell).isEmpty()) ? Qt::PointingHandCursor
                                                                            : Qt::ArrowCursor;
}

std::optional<QRectF> TryStage::keyboardFocus(const Canvas& canvas) const {
    return m_cursor.isShown() ? std::optional(layoutOf(puzzle().size, canvas).rectOf(m_cursor.cell()))
                              : std::nullopt;
}

void TryStage::reload() {
    m_outlook.reset();
    m_cursor.moveTo(nearestOn(puzzle().size, m_cursor.cell()));
    if (m_revision != workbench().attemptRevision()) {
        m_revision = workbench().attemptRevision();
        m_pen.reset();
        m_hint.reset();
    }
}

QString TryStage::describeStep(int step) const {
    if (holdsPenAt(step)) {
        return m_cursor.isShown()
                   ? tr("The arrow keys draw %1, and Enter lets go.").arg(labelOf(m_pen->pair()))
                   : tr("Draw %1 to its other end. Go back along it to shorten it.")
                         .arg(labelOf(m_pen->pair()));
    }
    if (step == 0) {
        return tr("Draw a path from each letter to its twin, and leave no cell empty.");
    }
    const Outlook& outlook = outlookAt(step);
    if (!outlook.cutOff.empty()) {
        return describeMove(step) + u' ' + tr("Now %1 cannot be joined.").arg(labelsOf(outlook.cutOff));
    }
    return outlook.allJoined ? describeMove(step) + u' ' + Words::result(drawingAt(step))
                             : describeMove(step);
}

Picture TryStage::makePicture(int step) const {
    return {draft(), drawingAt(step)};
}

void TryStage::paintMarks(const BoardPainter& board, int step, double fraction) const {
    const Theme& theme = board.theme();
    const Outlook& outlook = outlookAt(step);
    // A blank board is also a worksheet, which must give nothing away.
    if (step > 0 || m_pen) {
        for (const auto& [tip, goal] : outlook.gaps) {
            markSeparated(board, tip, goal, theme.warning);
        }
    }
    if (outlook.allJoined && !m_pen) {
        markHoles(board, pictureAt(step).emptyCells(), theme.warning);
    }
    if (!holdsPenAt(step)) {
        TimelineStage::paintMarks(board, step, fraction);
    } else if (const Drawing& drawing = m_pen->drawing(); !drawing.isJoined(m_pen->pair())) {
        for (const Cell way : drawing.waysFrom(m_pen->pair(), m_pen->tip())) {
            if (!drawing.isEnd(way)) {
                markWay(board, way, m_pen->pair());
            }
        }
        const Path& path = drawing.paths()[m_pen->pair()];
        markWaiting(board,
                    otherEnd(puzzle().pairs[m_pen->pair()], path.empty() ? m_pen->tip() : path.front()),
                    board.palette().colourOf(m_pen->pair(), theme));
    }
    if (m_hint && m_step == step) {
        markCell(board, m_hint->to, m_hint->extends() ? theme.good : theme.warning);
        if (m_hint->extends()) {
            markArrow(board, m_hint->from, m_hint->to, theme.text);
        }
    }
    if (const auto box = keyboardFocus(board.canvas())) {
        drawKeyboardCursor(board.painter(), board.canvas(), *box);
    }
}

std::pair<int, bool> TryStage::liftedPair(int step, const Canvas& canvas) const {
    if (holdsPenAt(step)) {
        return {m_pen->pair(), false};
    }
    if (m_hint && m_step == step && !m_hint->extends()) {
        return {m_hint->pair, false};
    }
    return TimelineStage::liftedPair(step, canvas);
}

Drawing TryStage::drawingAt(int step) const {
    return holdsPenAt(step) ? m_pen->drawing() : timeline().stateAt(step);
}

const TryStage::Outlook& TryStage::outlookAt(int step) const {
    if (!m_outlook || m_outlook->step != step) {
        const Drawing drawing = drawingAt(step);
        m_outlook =
            Outlook{step, drawing.cutOffPairs(), {}, drawing.pairsJoined() == std::ssize(puzzle().pairs)};
        for (const int pair : m_outlook->cutOff) {
            m_outlook->gaps.push_back(drawing.gapOf(pair));
        }
    }
    return *m_outlook;
}

bool TryStage::isBest(const Drawing& drawing) const {
    const auto& best = workbench().solution();
    return drawing.isFull() || (best && best->provedBest && drawing.score() >= best->score - 1e-12);
}

QString TryStage::labelsOf(const std::vector<int>& pairs) const {
    constexpr int mostNamed = 6;
    QStringList labels;
    for (const int pair : pairs) {
        if (labels.size() == mostNamed) {
            labels += QStringLiteral("…");
            break;
        }
        labels += labelOf(pair);
    }
    return labels.join(u", ");
}

} // namespace triptych::ui::links
