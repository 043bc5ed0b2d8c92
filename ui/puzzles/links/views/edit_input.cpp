#include "core/links/editing.h"
#include "ui/puzzles/links/views/edit_model.h"
#include "ui/view/pointing.h"
#include "ui/view/size_controls.h"

namespace triptych::ui::links {

namespace {

class EditInput final : public InputOf<EditModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::EditInput)

public:
    [[nodiscard]] Controls controls(Moment /*moment*/) override {
        const GridSize size = draft().puzzle.size;
        Controls all = sizeControls(size, 2, [this](GridSize wanted, const QString& name) {
            return change(resized(draft(), wanted), name);
        });
        const auto choose = [this](int piece) {
            cancelGesture();
            model().piece = static_cast<Piece>(piece);
            return Edit{.changes = Change::Text | Change::Controls | Change::MovingLayer};
        };
        all.push_back({"piece", tr("Place"), tr("What a click puts on the board"),
                       Choice{{tr("Ends"), tr("Walls"), tr("Blocked cells")},
                              static_cast<int>(model().piece),
                              choose}});
        const Draft empty{{size, {}, draft().puzzle.obstacles}, {}};
        all.push_back({"clear", tr("Remove all pairs"), tr("Empty the board; Undo brings the pairs back"),
                       Button{[this, empty] { return change(empty, tr("Remove all pairs")); }},
                       draft() != empty});
        return all;
    }

    std::optional<Edit> handlePointer(const Pointer& pointer, const Canvas& canvas,
                                      Moment /*moment*/) override {
        std::optional<Edit> hover = model().trackHover(pointer, canvas);
        if (model().piece != Piece::End) {
            return model().piece == Piece::Wall ? pointAtWalls(pointer, canvas)
                                                : pointAtCells(pointer, hover);
        }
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
        if (arrow && key.shift) {
            model().cursor.showAt(model().cursor.cell(), draft().puzzle.size);
            const Wall wall = Wall::at(model().cursor.cell(), sideTowards({}, *arrow));
            return setWall(wall, !hasWall(wall));
        }
        model().cursor.showAt(model().cursor.cell() + arrow.value_or(Cell{}), draft().puzzle.size);
        const Cell cell = model().cursor.cell();
        if (arrow) {
            return drag(cell);
        }
        if (!draft().puzzle.isPlayable(cell) || (key.confirms() && model().piece == Piece::BlockedCell)) {
            return setBlocked(cell, draft().puzzle.isPlayable(cell));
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
        model().hoveredEdge.reset();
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
    using Piece = EditModel::Piece;

    [[nodiscard]] const Draft& draft() const { return model().draft(); }

    [[nodiscard]] bool hasWall(Wall wall) const {
        return draft().puzzle.obstacles.hasWall(wall.cell, wall.side);
    }

    [[nodiscard]] Edit setWall(Wall wall, bool present) const {
        return change(withWall(draft(), wall.cell, wall.side, present),
                      present ? tr("Place a wall") : tr("Remove a wall"));
    }

    [[nodiscard]] Edit setBlocked(Cell cell, bool blocked) const {
        return change(withCellBlocked(draft(), cell, blocked),
                      blocked ? tr("Block a cell") : tr("Free a cell"));
    }

    /// A drag goes on along the grid line that it began on, adding or removing as its press did.
    std::optional<Edit> pointAtWalls(const Pointer& pointer, const Canvas& canvas) {
        const std::optional<Wall> edge =
            model().hovered ? model().edgeAt(pointer.position, canvas, 0.5) : std::nullopt;
        std::optional<Edit> hover = trackHover(pointer, edge, model().hoveredEdge);
        if (pointer.isPress() && edge) {
            m_firstWall = *edge;
            m_adds = pointer.button == Qt::LeftButton && !hasWall(*edge);
            return setWall(*edge, m_adds);
        }
        if (pointer.isDrag()) {
            const int Cell::* across = m_firstWall.side == Down ? &Cell::row : &Cell::column;
            const bool inLine =
                edge && edge->side == m_firstWall.side && edge->cell.*across == m_firstWall.cell.*across;
            return inLine ? setWall(*edge, m_adds) : Edit{};
        }
        return hover;
    }

    std::optional<Edit> pointAtCells(const Pointer& pointer, const std::optional<Edit>& hover) {
        const std::optional<Cell> cell = model().hovered;
        if (pointer.isPress() && cell) {
            m_adds = pointer.button == Qt::LeftButton && draft().puzzle.isPlayable(*cell);
            return setBlocked(*cell, m_adds);
        }
        // Only a press replaces an end, so that a drag does not sweep ends away.
        return pointer.isDrag() && cell && !labelAt(draft(), *cell) ? setBlocked(*cell, m_adds) : hover;
    }

    Edit press(Cell cell, Qt::MouseButton button) {
        model().cursor.hideAt(cell);
        cancelGesture();
        if (!draft().puzzle.isPlayable(cell)) {
            return button == Qt::RightButton ? setBlocked(cell, false)
                                             : announcing(tr("An end cannot stand in a blocked cell."));
        }
        if (button == Qt::RightButton) {
            return change(withPairRemoved(draft(), cell), tr("Remove a pair"));
        }
        const bool beginsPair = draft().loneEnds.empty() && !labelAt(draft(), cell);
        (beginsPair ? m_placed : model().held) = cell;
        return place(cell);
    }

    /// Dragging away from a pair's first end, just placed, carries its second.
    Edit drag(Cell cell) {
        if (labelAt(draft(), cell) || !draft().puzzle.isPlayable(cell) || (!m_placed && !model().held)) {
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
        return edited == draft() ? Edit{.changes = Change::Text} : state().changedTo(edited, name);
    }

    /// A first end placed by the press that is still down.
    std::optional<Cell> m_placed;
    /// What the press that is still down did to a wall or a blocked cell.
    Wall m_firstWall;
    bool m_adds = false;
};

} // namespace

PuzzleView withEditInput(PuzzleView view) {
    return withParts<EditModel, EditInput>(std::move(view));
}

} // namespace triptych::ui::links
