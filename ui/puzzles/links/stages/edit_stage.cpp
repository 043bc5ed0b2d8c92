#include "core/links/editing.h"
#include "ui/puzzles/links/paint/discs.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/stage_makers.h"
#include "ui/puzzles/links/stages/board_stage.h"
#include "ui/puzzles/links/words.h"
#include "ui/paint/shapes.h"
#include "ui/view/cell_cursor.h"
#include "ui/view/size_controls.h"

#include <QPainter>

namespace triptych::ui::links {

namespace {

class EditStage final : public BoardStage {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::EditStage)

public:
    using BoardStage::BoardStage;

    [[nodiscard]] QString sentence(StepNumber step) const override {
        return describeStep(static_cast<int>(step));
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber /*step*/) const override {
        return Words::standing(workbench().answer().finalState());
    }

    [[nodiscard]] Controls controls() override {
        Controls controls = sizeControls(puzzle().size, 2, [this](GridSize size, const QString& description) {
            change(resized(draft(), size), description);
        });
        const auto clear = [this] { change(Draft{{puzzle().size, {}}, {}}, tr("Remove all pairs")); };
        controls.push_back({"clear", tr("Remove all pairs"),
                            tr("Empty the board; Undo brings the pairs back"), Button{clear},
                            !puzzle().pairs.empty() || !draft().loneEnds.empty()});
        return controls;
    }

    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override {
        BoardStage::paintMoving(painter, canvas, moment);
        if (!canvas.interactive) {
            return;
        }
        const BoardPainter board(painter, canvas, puzzle().size, workbench().palette());
        const auto pointed = m_cursor.isShown() ? m_cursor.cell() : hoveredCell();
        if (m_held) {
            markWaiting(board, *m_held, canvas.theme.accent);
        } else if (pointed && pictureAt(0).at(*pointed).end == nobody) {
            painter.setOpacity(0.55);
            drawEndDisc(painter, board.endBox(*pointed), m_nextLabel,
                        Palette::colourOfLabel(m_nextLabel, canvas.theme), canvas.theme);
            painter.setOpacity(1);
        }
        if (const auto box = keyboardFocus(canvas)) {
            drawKeyboardCursor(painter, canvas, *box);
        }
    }

    bool handlePointer(const Pointer& pointer, const Canvas& canvas) override {
        trackHover(pointer, canvas);
        switch (pointer.action) {
        case Pointer::Action::Press:
            return hoveredCell() && press(*hoveredCell(), pointer.button);
        case Pointer::Action::Drag:
            drag(layoutOf(puzzle().size, canvas).nearestCell(pointer.position));
            return true;
        case Pointer::Action::Release:
            m_placed.reset();
            hold({});
            return true;
        default:
            return false;
        }
    }

    bool handleKey(const Key& key) override {
        const Cell cell = m_cursor.cell();
        if (const auto arrow = key.arrow()) {
            m_cursor.showAt(cell + *arrow, puzzle().size);
            drag(m_cursor.cell());
        } else if (key.confirms()) {
            m_cursor.showAt(cell, puzzle().size);
            confirm(cell);
        } else if (key.removes()) {
            m_cursor.showAt(cell, puzzle().size);
            hold({});
            change(key.shift ? withEndRemoved(draft(), cell) : withPairRemoved(draft(), cell),
                   key.shift ? tr("Remove an end") : tr("Remove a pair"));
        } else if (key.code == Qt::Key_Escape && m_held) {
            hold({});
        } else {
            return false;
        }
        host().repaint();
        return true;
    }

    [[nodiscard]] Qt::CursorShape cursorAt(QPointF point, const Canvas& canvas) const override {
        const auto cell = cellAt(point, canvas);
        if (!cell) {
            return Qt::ArrowCursor;
        }
        if (m_held) {
            return Qt::ClosedHandCursor;
        }
        return pictureAt(0).at(*cell).end == nobody ? Qt::PointingHandCursor : Qt::OpenHandCursor;
    }

    [[nodiscard]] std::optional<QRectF> keyboardFocus(const Canvas& canvas) const override {
        return m_cursor.isShown() ? std::optional(layoutOf(puzzle().size, canvas).rectOf(m_cursor.cell()))
                                  : std::nullopt;
    }

private:
    void reload() override {
        m_nextLabel = QString::fromStdString(nextLabel(draft()));
        m_cursor.moveTo(nearestOn(puzzle().size, m_cursor.cell()));
        if (m_held && !labelAt(draft(), *m_held)) {
            m_held.reset();
        }
    }

    [[nodiscard]] int stepCount() const override { return 0; }

    [[nodiscard]] QString describeStep(int /*step*/) const override {
        if (m_held && m_cursor.isShown()) {
            return tr("The arrow keys move this end, and Enter puts it down.");
        }
        return draft().loneEnds.empty() ? tr("Click a cell to place the first end of %1.").arg(m_nextLabel)
                                        : tr("Click a cell to place the other end of %1.").arg(m_nextLabel);
    }

    [[nodiscard]] Picture makePicture(int /*step*/) const override {
        return {draft(), workbench().answer().finalState(), Look::Pale};
    }

    void paintMarks(const BoardPainter& board, int /*step*/, double /*fraction*/) const override {
        if (workbench().hasOutcome(Outcome::Impossible)) {
            markHoles(board, pictureAt(0).emptyCells(), board.theme().bad);
        }
        paintProof(board);
    }

    [[nodiscard]] std::pair<int, bool> liftedPair(int step, const Canvas& canvas) const override {
        // Anywhere but on an end, a click would place a new one.
        const bool onEnd = canvas.interactive && hoveredCell() && !m_held;
        return {onEnd ? pictureAt(step).at(*hoveredCell()).end : nobody, false};
    }

    bool press(Cell cell, Qt::MouseButton button) {
        m_cursor.hideAt(cell);
        m_held.reset();
        if (button == Qt::RightButton) {
            change(withPairRemoved(draft(), cell), tr("Remove a pair"));
            return true;
        }
        const bool beginsPair = draft().loneEnds.empty() && !labelAt(draft(), cell);
        change(withEndPlaced(draft(), cell), tr("Place an end"));
        if (beginsPair) {
            m_placed = cell;
        } else {
            hold(cell);
        }
        return true;
    }

    /// Dragging away from a pair's first end, just placed, carries its second.
    void drag(Cell cell) {
        if (labelAt(draft(), cell)) {
            return;
        }
        if (std::exchange(m_placed, std::nullopt)) {
            m_held = cell;
            change(withEndPlaced(draft(), cell), tr("Place an end"));
        } else if (m_held) {
            const Cell from = *std::exchange(m_held, cell);
            change(withEndMoved(draft(), from, cell), tr("Move an end"));
        }
    }

    void confirm(Cell cell) {
        if (m_held) {
            hold({});
        } else if (labelAt(draft(), cell)) {
            hold(cell);
        } else {
            change(withEndPlaced(draft(), cell), tr("Place an end"));
        }
    }

    void hold(std::optional<Cell> cell) {
        m_held = cell;
        host().changed();
    }

    void change(Draft edited, const QString& description) {
        if (edited != draft()) {
            workbench().setDraft(std::move(edited));
            host().edited(description);
        }
    }

    CellCursor m_cursor;
    QString m_nextLabel;
    /// The end being carried.
    std::optional<Cell> m_held;
    /// A first end placed by the press that is still down.
    std::optional<Cell> m_placed;
};

} // namespace

std::unique_ptr<Stage> makeEditStage(LinksWorkbench& workbench) {
    return std::make_unique<EditStage>(workbench);
}

} // namespace triptych::ui::links
