#include "ui/puzzles/knights/stages/edit_stage.h"

#include "core/knights/editing.h"
#include "ui/puzzles/knights/paint/play_painter.h"
#include "ui/puzzles/knights/words.h"
#include "ui/view/size_controls.h"

#include <QLineF>

namespace triptych::ui::knights {

Controls EditStage::controls() {
    Controls controls = sizeControls(puzzle().size, 1, [this](GridSize size, const QString& description) {
        workbench().edit(resized(puzzle(), size), description);
    });
    const auto fill = [this] { workbench().edit(withKnightsEverywhere(puzzle()), tr("Fill the board")); };
    const auto clear = [this] {
        workbench().edit({puzzle().size, puzzle().king, {}}, tr("Clear the knights"));
    };
    controls.push_back({"fill", tr("Fill the board"), tr("Put a knight on every square"), Button{fill},
                        std::ssize(puzzle().knights) < puzzle().size.area()});
    controls.push_back({"clear", tr("Clear the knights"), tr("Leave the king alone on the board"),
                        Button{clear}, !puzzle().knights.empty()});
    return controls;
}

QString EditStage::sentence(StepNumber /*step*/) const {
    if (puzzle().knights.empty()) {
        return tr("Click a square to put a knight on it.");
    }
    const Gathering* gathering = workbench().plan().gathering();
    return gathering ? Words::sum(*gathering) : workbench().headline().detail;
}

void EditStage::paintStill(const BoardPainter& board, StepNumber /*step*/) const {
    const Plan& plan = workbench().plan();
    paintOutcome(board, plan.timeline, plan.solution);
}

void EditStage::paintInMotion(const BoardPainter& board, Moment /*moment*/) const {
    paintCursor(board);
}

std::optional<EditStage::Grip> EditStage::pieceAt(QPointF point, const Canvas& canvas) const {
    const BoardLayout layout(puzzle(), canvas);
    const auto distanceTo = [&](const QRectF& box) { return QLineF(point, box.center()).length(); };
    const std::optional<Cell> square = layout.cellAt(point);
    std::optional<Cell> knight;
    if (square && hasKnightOn(puzzle(), *square)) {
        knight = square;
    } else if (!layout.isCrowded()) {
        const auto near = std::ranges::find_if(
            puzzle().knights, [&](Cell at) { return scaled(layout.visibleBox(at), 0.7).contains(point); });
        if (near != puzzle().knights.end()) {
            knight = *near;
        }
    }
    if (square == puzzle().king || scaled(layout.visibleBox(puzzle().king), 0.7).contains(point)) {
        const Seats seats = layout.seatsOn(puzzle().king, occupantsOf(start(), puzzle().king));
        if (knight != puzzle().king || distanceTo(seats.king) <= distanceTo(seats.knight)) {
            return Grip{true, puzzle().king};
        }
    }
    return knight ? std::optional(Grip{false, *knight, true}) : std::nullopt;
}

bool EditStage::handlePointer(const Pointer& pointer, const Canvas& canvas) {
    trackPointer(pointer, canvas);
    if (pointer.action == Pointer::Action::Press) {
        return press(pointer, canvas);
    }
    if (m_grip && pointer.action == Pointer::Action::Drag) {
        carry(*m_grip, BoardLayout(puzzle(), canvas).nearestCell(pointer.position));
        return true;
    }
    if (m_grip && pointer.action == Pointer::Action::Release) {
        const Grip grip = *std::exchange(m_grip, std::nullopt);
        if (grip.removesOnRelease && hasKnightOn(puzzle(), grip.square)) {
            toggleKnight(grip.square);
        }
        return true;
    }
    return false;
}

bool EditStage::press(const Pointer& pointer, const Canvas& canvas) {
    const std::optional<Cell> square = squareAt(pointer.position, canvas);
    if (pointer.button == Qt::RightButton) {
        if (square) {
            toggleKnight(*square);
        }
        return square.has_value();
    }
    m_grip = pieceAt(pointer.position, canvas);
    if (!m_grip && square) {
        m_grip = Grip{false, *square};
        toggleKnight(*square);
    }
    return m_grip.has_value();
}

void EditStage::carry(Grip& grip, Cell to) {
    if (to == grip.square) {
        return;
    }
    grip.removesOnRelease = false;
    if (grip.king) {
        grip.square = to;
        workbench().edit({puzzle().size, to, puzzle().knights}, tr("Move the king"));
    } else if (hasKnightOn(puzzle(), to)) {
        host().announce(tr("No two knights start on one square."), Tone::Warning);
    } else {
        const Cell from = std::exchange(grip.square, to);
        workbench().edit(withKnightMoved(puzzle(), from, to), tr("Move a knight"));
    }
}

void EditStage::toggleKnight(Cell square) {
    workbench().edit(withKnightToggled(puzzle(), square),
                     hasKnightOn(puzzle(), square) ? tr("Remove a knight") : tr("Add a knight"));
}

bool EditStage::handleKey(const Key& key) {
    const Cell here = cursor();
    const bool onKnight = hasKnightOn(puzzle(), here);
    if (trackKey(key)) {
        if (key.shift && (onKnight || here == puzzle().king)) {
            Grip grip{here == puzzle().king, here};
            carry(grip, cursor());
            setCursor(grip.square);
        }
    } else if (key.confirms() || (key.removes() && onKnight)) {
        toggleKnight(here);
    } else if (key.code == Qt::Key_K) {
        Grip grip{true, puzzle().king};
        carry(grip, here);
    } else {
        return false;
    }
    return true;
}

Qt::CursorShape EditStage::cursorAt(QPointF point, const Canvas& canvas) const {
    if (m_grip || pieceAt(point, canvas)) {
        return m_grip ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    }
    return squareAt(point, canvas) ? Qt::PointingHandCursor : Qt::ArrowCursor;
}

} // namespace triptych::ui::knights
