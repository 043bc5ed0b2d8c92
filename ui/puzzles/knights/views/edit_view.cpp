#include "core/knights/editing.h"
#include "ui/puzzles/knights/paint/play_painter.h"
#include "ui/puzzles/knights/views/board_view.h"
#include "ui/puzzles/knights/views/views.h"
#include "ui/view/size_controls.h"

#include <QLineF>

// Setting the pieces up, with the answer drawn as it changes.
namespace triptych::ui::knights {
namespace {

class EditNarration final : public NarrationOf<BoardModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::EditNarration)

public:
    [[nodiscard]] StepNumber length() const override { return 0; }
    [[nodiscard]] QString sentence(StepNumber /*step*/) const override {
        return state().board->knights.empty() ? tr("Click a square to put a knight on it.")
                                              : state().explanation();
    }
};

struct EditPainter final : ChessPainter<BoardModel> {
    void paintStill(const BoardPainter& board, int /*step*/) const override {
        paintOutcome(board, state().plan().timeline, state().plan().solution);
    }
    void paintInMotion(const BoardPainter& board, Moment /*moment*/) const override {
        model().paintCursor(board);
    }
};

class EditInput final : public InputOf<BoardModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::EditInput)

public:
    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas,
                                      Moment /*moment*/) override {
        std::optional<Edit> repaint = model().trackPointer(pointer, canvas);
        if (pointer.isPress()) {
            return press(pointer, canvas);
        }
        if (m_grip && pointer.isDrag()) {
            return carry(*m_grip, BoardLayout(puzzle(), canvas).nearestCell(pointer.position));
        }
        if (m_grip && pointer.isRelease()) {
            const Grip grip = *std::exchange(m_grip, std::nullopt);
            return grip.removesOnRelease && hasKnightOn(puzzle(), grip.square) ? toggleKnight(grip.square)
                                                                               : Edit();
        }
        return repaint;
    }

    std::optional<Edit> handleKey(const Key& key, Moment /*moment*/) override {
        const Cell here = model().cursor();
        const bool onKnight = hasKnightOn(puzzle(), here);
        if (model().trackKey(key)) {
            if (!key.shift || (!onKnight && here != puzzle().king)) {
                return Edit();
            }
            Grip grip{here == puzzle().king, here};
            Edit edit = carry(grip, model().cursor());
            model().setCursor(grip.square);
            return edit;
        }
        if (key.confirms() || (key.removes() && onKnight)) {
            return toggleKnight(here);
        }
        Grip king{true, puzzle().king};
        return key.code == Qt::Key_K ? std::optional(carry(king, here)) : std::nullopt;
    }

    void cancelGesture() override { m_grip.reset(); }

    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas,
                                           Moment /*moment*/) const override {
        if (m_grip || pieceAt(point, canvas)) {
            return m_grip ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
        }
        return model().squareAt(point, canvas) ? Qt::PointingHandCursor : Qt::ArrowCursor;
    }

    [[nodiscard]] Controls controls(Moment /*moment*/) override {
        Controls row = sizeControls(puzzle().size, 1, [this](GridSize size, const QString& name) {
            return state().changedTo(resized(puzzle(), size), name);
        });
        const auto fill = [this] {
            return state().changedTo(withKnightsEverywhere(puzzle()), tr("Fill the board"));
        };
        const auto clear = [this] {
            return state().changedTo({puzzle().size, puzzle().king, {}}, tr("Clear the knights"));
        };
        row.push_back({"fill", tr("Fill the board"), tr("Put a knight on every square"), Button{fill},
                       std::ssize(puzzle().knights) < puzzle().size.area()});
        row.push_back({"clear", tr("Clear the knights"), tr("Leave the king alone on the board"),
                       Button{clear}, !puzzle().knights.empty()});
        return row;
    }

private:
    /// The piece being dragged.
    struct Grip {
        bool king = false;
        Cell square;
        /// A knight that is let go without having moved was clicked, which removes it.
        bool removesOnRelease = false;
    };

    [[nodiscard]] const Puzzle& puzzle() const { return model().puzzle(); }

    /// On a large board a piece is drawn larger than its square, and all of it can be gripped.
    [[nodiscard]] std::optional<Grip> pieceAt(QPointF point, const Canvas& canvas) const {
        const BoardLayout layout(puzzle(), canvas);
        const auto distanceTo = [&](const QRectF& box) { return QLineF(point, box.center()).length(); };
        const auto covers = [&](Cell piece) { return scaled(layout.visibleBox(piece), 0.7).contains(point); };
        const std::optional<Cell> square = layout.cellAt(point);
        std::optional<Cell> knight;
        if (square && hasKnightOn(puzzle(), *square)) {
            knight = square;
        } else if (!layout.isCrowded()) {
            if (const auto hit = std::ranges::find_if(puzzle().knights, covers);
                hit != puzzle().knights.end()) {
                knight = *hit;
            }
        }
        if (square == puzzle().king || covers(puzzle().king)) {
            const Seats seats = layout.seatsOn(puzzle().king, occupantsOf(state().start(), puzzle().king));
            if (knight != puzzle().king || distanceTo(seats.king) <= distanceTo(seats.knight)) {
                return Grip{true, puzzle().king};
            }
        }
        return knight ? std::optional(Grip{false, *knight, true}) : std::nullopt;
    }

    std::optional<Edit> press(const Pointer& pointer, const Canvas& canvas) {
        const std::optional<Cell> square = model().squareAt(pointer.position, canvas);
        if (pointer.button == Qt::LeftButton) {
            m_grip = pieceAt(pointer.position, canvas);
            if (m_grip) {
                return Edit();
            }
            if (square) {
                m_grip = Grip{false, *square};
            }
        }
        return square ? std::optional(toggleKnight(*square)) : std::nullopt;
    }

    /// Leaves a knight where it is if another is in the way.
    Edit carry(Grip& grip, Cell to) const {
        if (to == grip.square) {
            return {};
        }
        grip.removesOnRelease = false;
        if (!grip.king && hasKnightOn(puzzle(), to)) {
            return announcing(tr("No two knights start on one square."), Tone::Warning);
        }
        const Cell from = std::exchange(grip.square, to);
        return grip.king ? state().changedTo({puzzle().size, to, puzzle().knights}, tr("Move the king"))
                         : state().changedTo(withKnightMoved(puzzle(), from, to), tr("Move a knight"));
    }

    [[nodiscard]] Edit toggleKnight(Cell square) const {
        return state().changedTo(withKnightToggled(puzzle(), square),
                                 hasKnightOn(puzzle(), square) ? tr("Remove a knight") : tr("Add a knight"));
    }

    std::optional<Grip> m_grip;
};

} // namespace

PuzzleView makeEditView() {
    return makeView<BoardModel, EditNarration, EditPainter, EditInput>();
}

} // namespace triptych::ui::knights
