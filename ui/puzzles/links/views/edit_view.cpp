#include "core/links/editing.h"
#include "ui/puzzles/links/paint/discs.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views.h"
#include "ui/puzzles/links/views/board_view.h"
#include "ui/puzzles/links/words.h"
#include "ui/view/size_controls.h"

#include <QPainter>

namespace triptych::ui::links {

namespace {

class EditModel final : public BoardModel {
public:
    QString nextEnd;
    /// The end being carried.
    std::optional<Cell> held;

    [[nodiscard]] int stepCount() const override { return 0; }
    [[nodiscard]] int endAt(Cell cell) const { return pictureAt(0).at(cell).end; }

private:
    /// Colours must not change under the pointer.
    [[nodiscard]] bool coloursFollowSolution() const override { return false; }

    Job reload(StateChanges /*changes*/) override {
        nextEnd = QString::fromStdString(nextLabel(draft()));
        if (held && !labelAt(draft(), *held)) {
            held.reset();
        }
        return {};
    }

    [[nodiscard]] Picture makePicture(int /*step*/) const override {
        return {draft(), state().solutionLine().finalState(), Look::Pale};
    }
};

class EditNarration final : public NarrationOf<EditModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::EditNarration)

public:
    using ModelReader::ModelReader;

    [[nodiscard]] StepNumber length() const override { return 0; }

    [[nodiscard]] QString sentence(StepNumber /*step*/) const override {
        if (model().held && model().cursor.isShown()) {
            return tr("The arrow keys move this end, and Enter puts it down.");
        }
        return (model().draft().loneEnds.empty() ? tr("Click a cell to place the first end of %1.")
                                                 : tr("Click a cell to place the other end of %1."))
            .arg(model().nextEnd);
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber /*step*/) const override {
        return Words::standing(state().solutionLine().finalState());
    }
};

class EditPainter final : public PartOf<EditModel, BoardViewPainter> {
public:
    using PartOf::PartOf;

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override {
        BoardViewPainter::paintMoving(painter, canvas, moment);
        if (!canvas.interactive) {
            return;
        }
        const BoardPainter board = boardOn(painter, canvas);
        const auto pointed = model().cursor.isShown() ? model().cursor.cell() : model().hovered;
        if (model().held) {
            markWaiting(board, *model().held, canvas.theme.accent);
        } else if (pointed && model().endAt(*pointed) == nobody) {
            painter.setOpacity(0.55);
            drawEndDisc(painter, board.endBox(*pointed), model().nextEnd,
                        Palette::colourOfLabel(model().nextEnd, canvas.theme), canvas);
            painter.setOpacity(1);
        }
    }

private:
    void paintMarks(const BoardPainter& board, int /*step*/, double /*fraction*/) const override {
        if (state().proof()) {
            markHoles(board, model().pictureAt(0).emptyCells(), board.theme().bad);
            paintProof(board);
        }
    }

    [[nodiscard]] int liftedPair(int /*step*/, const Canvas& canvas) const override {
        // Anywhere but on an end, a click would place a new one.
        return canvas.interactive && model().hovered && !model().held ? model().endAt(*model().hovered)
                                                                      : nobody;
    }
};

class EditInput final : public InputOf<EditModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::EditInput)

public:
    using InputOf::InputOf;

    [[nodiscard]] Controls controls(Moment /*moment*/) override {
        const GridSize size = draft().puzzle.size;
        Controls all = sizeControls(size, 2, [this](GridSize wanted, const QString& name) {
            return change(resized(draft(), wanted), name);
        });
        const Draft empty{{size, {}}, {}};
        all.push_back({"clear", tr("Remove all pairs"), tr("Empty the board; Undo brings the pairs back"),
                       Button{[this, empty] { return change(empty, tr("Remove all pairs")); }},
                       draft() != empty});
        return all;
    }

    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas,
                                      Moment /*moment*/) override {
        std::optional<Edit> hover = model().trackHover(pointer, canvas);
        switch (pointer.action) {
        case Pointer::Action::Press:
            return model().hovered ? std::optional(press(*model().hovered, pointer.button)) : std::nullopt;
        case Pointer::Action::Drag:
            return drag(layoutOf(draft().puzzle.size, canvas).nearestCell(pointer.position));
        case Pointer::Action::Release:
            cancelGesture();
            return Edit{};
        default:
            return hover;
        }
    }

    std::optional<Edit> handleKey(const Key& key, Moment /*moment*/) override {
        const auto arrow = key.arrow();
        if (key.code == Qt::Key_Escape && model().held) {
            return hold({});
        }
        if (!arrow && !key.confirms() && !key.removes()) {
            return std::nullopt;
        }
        model().cursor.showAt(model().cursor.cell() + arrow.value_or(Cell{}), draft().puzzle.size);
        const Cell cell = model().cursor.cell();
        if (arrow) {
            return drag(cell);
        }
        if (key.removes()) {
            return key.shift ? change(withEndRemoved(draft(), cell), tr("Remove an end"))
                             : change(withPairRemoved(draft(), cell), tr("Remove a pair"));
        }
        if (model().held) {
            return hold({});
        }
        return labelAt(draft(), cell) ? hold(cell) : place(cell);
    }

    void cancelGesture() override {
        m_placed.reset();
        model().held.reset();
    }

    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas,
                                           Moment /*moment*/) const override {
        const auto cell = model().cellAt(point, canvas);
        if (!cell) {
            return Qt::ArrowCursor;
        }
        if (model().held) {
            return Qt::ClosedHandCursor;
        }
        return model().endAt(*cell) == nobody ? Qt::PointingHandCursor : Qt::OpenHandCursor;
    }

private:
    [[nodiscard]] const Draft& draft() const { return model().draft(); }

    Edit press(Cell cell, Qt::MouseButton button) {
        model().cursor.hideAt(cell);
        cancelGesture();
        if (button == Qt::RightButton) {
            return change(withPairRemoved(draft(), cell), tr("Remove a pair"));
        }
        const bool beginsPair = draft().loneEnds.empty() && !labelAt(draft(), cell);
        (beginsPair ? m_placed : model().held) = cell;
        return place(cell);
    }

    /// Dragging away from a pair's first end, just placed, carries its second.
    Edit drag(Cell cell) {
        if (labelAt(draft(), cell) || (!m_placed && !model().held)) {
            return {};
        }
        m_placed.reset();
        const auto from = std::exchange(model().held, cell);
        return from ? change(withEndMoved(draft(), *from, cell), tr("Move an end")) : place(cell);
    }

    Edit hold(std::optional<Cell> cell) {
        model().held = cell;
        return {.changes = Change::Text};
    }

    [[nodiscard]] Edit place(Cell cell) const {
        return change(withEndPlaced(draft(), cell), tr("Place an end"));
    }

    [[nodiscard]] Edit change(const Draft& edited, const QString& name) const {
        return edited == draft() ? Edit{.changes = Change::Text} : Edit{state().withBoard(edited), name};
    }

    /// A first end placed by the press that is still down.
    std::optional<Cell> m_placed;
};

} // namespace

PuzzleView makeEditView() {
    return makeView<EditModel, EditNarration, EditPainter, EditInput>();
}

} // namespace triptych::ui::links
