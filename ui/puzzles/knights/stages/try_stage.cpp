#include "ui/puzzles/knights/stages/try_stage.h"

#include "ui/puzzles/knights/paint/marks.h"
#include "ui/puzzles/knights/paint/routes.h"
#include "ui/puzzles/knights/words.h"

#include <QLineF>

namespace triptych::ui::knights {

void TryStage::refresh() {
    m_remaining.emplace(timeline());
    m_turn = {};
    m_drag.reset();
}

MoveTally TryStage::tallyAt(StepNumber step) const {
    return {step, m_remaining->after(static_cast<int>(step)), m_remaining->after(0).value_or(0)};
}

int TryStage::costOf(StepNumber step) const {
    const std::optional<int> after = m_remaining->after(static_cast<int>(step));
    return after ? *after + 1 - *m_remaining->after(static_cast<int>(step) - 1) : 0;
}

std::optional<Headline> TryStage::headline(StepNumber step) const {
    const MoveTally tally = tallyAt(step);
    return tally.stillNeeded ? std::optional(tallyHeadline(tally)) : std::nullopt;
}

std::vector<Readout> TryStage::readouts(StepNumber step) const {
    return tallyReadouts(tallyAt(step));
}

Controls TryStage::controls() {
    return tryControls(workbench(), {.hint = [this] { showHint(); },
                                     .finish = [this] { finish(); },
                                     .finished = m_remaining->after(currentStep()).value_or(0) == 0});
}

QString TryStage::sentence(StepNumber step) const {
    if (step == 0) {
        return tr("Bring every piece to one square, in as few moves as you can.");
    }
    QString move = PlayStage::sentence(step);
    const std::optional<int> after = m_remaining->after(static_cast<int>(step));
    if (!after) {
        return move;
    }
    return move + u' ' +
           (*after == 0 ? tr("Everyone has gathered.")
                        : describeCost(*m_remaining->after(static_cast<int>(step) - 1), *after));
}

QString TryStage::stepLabel(StepNumber step) const {
    const int cost = costOf(step);
    return PlayStage::stepLabel(step) + (cost > 0 ? QStringLiteral("  (+%1)").arg(cost) : QString());
}

void TryStage::beginTurn() {
    const int step = currentStep();
    if (m_turn.step != step) {
        m_turn = {step};
    }
    host().seek(step);
}

void TryStage::activate(Cell square) {
    const Position now = position();
    const bool occupied = occupantsOf(now, square).any();
    if (m_turn.hand && square != m_turn.hand->square() && (!occupied || m_turn.hand->moveTo(now, square))) {
        moveTo(square, Motion::Animated);
    } else if (occupied) {
        pickUpNext(square);
    } else {
        host().announce(tr("Pick up the king or a knight first."), Tone::Plain);
    }
}

void TryStage::pickUpNext(Cell square) {
    const Position now = position();
    const std::vector<Hand> choices = Hand::choicesOn(now, square);
    const auto held = std::ranges::find(choices, m_turn.hand);
    const auto next = held == choices.end() ? choices.begin() : held + 1;
    m_turn.hand = next == choices.end() ? std::nullopt : std::optional(*next);

    QString note;
    if (m_turn.hand && m_turn.hand->legalMoves(now).empty()) {
        note = tr("This piece has nowhere to go.");
    } else if (m_turn.hand && choices.size() > 1) {
        note =
            m_turn.hand->holdsKing()
                ? tr("Make a knight's jump, and the king rides. Pick the square again to move a knight without him.")
                : tr("This knight will jump without the king.");
    }
    host().announce(note, Tone::Plain);
    host().repaint();
}

void TryStage::moveTo(Cell square, Motion motion) {
    const tl::expected<Move, Refusal> move = m_turn.hand->moveTo(position(), square);
    if (!move) {
        host().announce(Words::rule(move.error()), Tone::Bad);
        return;
    }
    workbench().attempt().truncate(m_turn.step);
    workbench().attempt().append(*move);
    host().edited(Words::label(*move));
    if (motion == Motion::Animated) {
        host().seek(length() - 1);
        host().playTo(length());
    } else {
        host().seek(length());
    }
}

void TryStage::showHint() {
    beginTurn();
    const Position now = position();
    m_turn.hint = hintFor(now);
    if (!m_turn.hint) {
        return;
    }
    // With the piece in hand and the cursor on its target, Enter plays the hint.
    const Move& move = m_turn.hint->move;
    const std::vector<Hand> choices = Hand::choicesOn(now, move.from);
    m_turn.hand = move.gait == Gait::Jump ? choices.back() : choices.front();
    setCursor(move.to);
    host().announce(Words::advice(*m_turn.hint, now.carrier.has_value()), Tone::Good);
    host().repaint();
}

void TryStage::finish() {
    beginTurn();
    const int step = m_turn.step;
    if (const std::optional<Gathering> rest = solve(position()).gathering) {
        workbench().attempt().truncate(step);
        workbench().attempt().append(*rest);
        host().edited(tr("Finish from here"));
        host().seek(step);
        host().playTo(length());
    }
}

bool TryStage::handlePointer(const Pointer& pointer, const Canvas& canvas) {
    if (const std::optional<Cell> pressed = trackPointer(pointer, canvas)) {
        beginTurn();
        // A second press may begin a drag, so it takes effect only on release.
        const bool wasInHand = m_turn.hand && m_turn.hand->square() == *pressed;
        if (!wasInHand) {
            activate(*pressed);
        }
        if (m_turn.hand && m_turn.hand->square() == *pressed) {
            m_drag = Drag{.origin = pointer.position, .wasInHand = wasInHand};
        }
        return true;
    }
    if (m_drag && pointer.action == Pointer::Action::Drag) {
        if (m_drag->point || QLineF(m_drag->origin, pointer.position).length() > 4) {
            m_drag->point = pointer.position;
            host().repaint();
        }
        return true;
    }
    if (m_drag && pointer.action == Pointer::Action::Release) {
        release(pointer, canvas);
        return true;
    }
    return false;
}

void TryStage::release(const Pointer& pointer, const Canvas& canvas) {
    const Drag drag = *std::exchange(m_drag, std::nullopt);
    const std::optional<Cell> square = squareAt(pointer.position, canvas);
    host().repaint();
    if (!m_turn.hand || m_turn.step != currentStep()) {
        return;
    }
    const Cell from = m_turn.hand->square();
    if (!square) {
        host().announce(Words::rule(Refusal::OffBoard), Tone::Bad);
    } else if (*square != from) {
        moveTo(*square, Motion::Instant);
    } else if (drag.wasInHand && !drag.point) {
        pickUpNext(*square);
    }
    if (square != from) {
        // A dropped piece is out of hand even if its move was refused.
        m_turn.hand.reset();
    }
}

bool TryStage::handleKey(const Key& key) {
    if (trackKey(key)) {
        return true;
    }
    if (key.confirms()) {
        beginTurn();
        activate(cursor());
        return true;
    }
    if (key.code == Qt::Key_Escape && m_turn.hand) {
        m_turn = {};
        host().announce({}, Tone::Plain);
        host().repaint();
        return true;
    }
    return false;
}

Qt::CursorShape TryStage::cursorAt(QPointF point, const Canvas& canvas) const {
    if (m_drag) {
        return Qt::ClosedHandCursor;
    }
    const std::optional<Cell> square = squareAt(point, canvas);
    const bool onPiece = square && occupantsOf(timeline().stateAt(currentStep()), *square).any();
    return onPiece ? Qt::OpenHandCursor : Qt::ArrowCursor;
}

void TryStage::paintInMotion(const BoardPainter& board, Moment moment) const {
    PlayStage::paintInMotion(board, moment);

    if (moment == Moment{m_turn.step} && m_turn.hand) {
        paintHand(board);
    }
    paintCursor(board);
}

void TryStage::paintHand(const BoardPainter& board) const {
    const Position now = position();
    const Hand& hand = *m_turn.hand;
    if (m_turn.hint) {
        paintFrame(board, m_turn.hint->meeting, board.colours().meeting);
        paintArrow(board, m_turn.hint->move.from, m_turn.hint->move.to, board.theme().accent);
    }
    for (const Move& move : hand.legalMoves(now)) {
        paintTarget(board, now, move);
    }
    // The square is veiled, and the piece in hand is painted over it, or under the pointer.
    const BoardLayout& layout = board.layout();
    const Occupants here = occupantsOf(now, hand.square());
    board.fill(hand.square(), faded(board.colourOfSquare(hand.square()), 0.72));
    paintFrame(board, hand.square(), board.theme().accent);
    if (!m_drag || !m_drag->point) {
        board.paintOccupants(layout.seatsOn(hand.square(), here), hand.load(now, hand.square()));
        board.paintCount(hand.square(), here.knights);
        return;
    }
    const Occupants load = hand.load(now, layout.nearestCell(*m_drag->point));
    const Seats seats = layout.seatsOn(hand.square(), load);
    const QPointF shift = *m_drag->point - layout.centreOf(hand.square());
    board.paintOccupants({seats.king.translated(shift), seats.knight.translated(shift)}, load);
}

} // namespace triptych::ui::knights
