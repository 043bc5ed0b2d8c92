#include "core/links/editing.h"
#include "ui/puzzles/links/description/verdict.h"
#include "ui/puzzles/links/paint/discs.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/views/edit_model.h"
#include "ui/puzzles/links/views/views.h"
#include "ui/puzzles/links/words.h"

#include <QPainter>

namespace triptych::ui::links {

Job EditModel::reload(StateChanges changes) {
    nextEnd = QString::fromStdString(nextLabel(draft()));
    if (held && !labelAt(draft(), *held)) {
        held.reset();
    }
    if (hoveredEdge && !puzzle().size.contains(neighbour(hoveredEdge->cell, hoveredEdge->side))) {
        hoveredEdge.reset();
    }
    if (!changes.solution) {
        return {};
    }
    analysis.reset();
    constexpr int mostCellsAnalysed = 2500;
    if (!state().hasOutcome(Outcome::Solved) || state().needsSolving() ||
        puzzle().size.area() > mostCellsAnalysed) {
        return {};
    }
    return inBackground(
        [solved = sharedState()](const std::stop_token& stop) {
            return analyse(solved->puzzle(), {std::chrono::seconds(3), stop, solved->best()});
        },
        [this](Analysis found) {
            analysis = std::move(found);
            return Edit{.changes = Change::Text | Change::MovingLayer};
        });
}

Picture EditModel::makePicture(int /*step*/) const {
    return {draft(), state().bestDrawing(), Look::Pale};
}

namespace {

class EditNarration final : public NarrationOf<EditModel> {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::EditNarration)

public:
    [[nodiscard]] StepNumber length() const override { return 0; }

    [[nodiscard]] QString sentence(StepNumber /*step*/) const override {
        if (model().piece == EditModel::Piece::Wall) {
            return tr("Click between two cells to place or remove a wall. By keys: Shift and an arrow.");
        }
        if (model().piece == EditModel::Piece::BlockedCell) {
            return tr("Click a cell to block it, or to free it.");
        }
        if (model().held && model().cursor.isShown()) {
            return tr("The arrow keys move this end, and Enter puts it down.");
        }
        return (model().draft().loneEnds.empty() ? tr("Click a cell to place the first end of %1.")
                                                 : tr("Click a cell to place the other end of %1."))
            .arg(model().nextEnd);
    }

    [[nodiscard]] std::vector<Readout> readouts(StepNumber /*step*/) const override {
        return Words::standing(state().bestDrawing());
    }

    [[nodiscard]] std::optional<Headline> headline(StepNumber /*step*/) const override {
        const std::optional<Analysis>& analysis = model().analysis;
        if (!analysis) {
            return std::nullopt;
        }
        const QString detail = describeDetail(*analysis, model().puzzle());
        return Headline{describeVerdict(*analysis),
                        analysis->otherCover ? detail + u' ' + tr("The second is dotted.") : detail,
                        analysis->count == CoverCount::One ? Tone::Good : Tone::Plain};
    }
};

class EditPainter final : public PartOf<EditModel, BoardViewPainter> {
public:
    void paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const override {
        BoardViewPainter::paintMoving(painter, canvas, moment);
        if (!canvas.interactive) {
            return;
        }
        const BoardPainter board = boardOn(painter, canvas);
        const auto pointed = model().cursor.isShown() ? model().cursor.cell() : model().hovered;
        if (model().held) {
            markWaiting(board, *model().held, canvas.theme.accent);
        } else if (model().hoveredEdge) {
            markClosedSide(board, model().hoveredEdge->cell, model().hoveredEdge->side,
                           faded(canvas.theme.accent, 0.6));
        } else if (pointed && model().piece == EditModel::Piece::BlockedCell) {
            markArea(board, {*pointed}, canvas.theme.text);
        } else if (pointed && model().piece == EditModel::Piece::End &&
                   model().puzzle().isPlayable(*pointed) && model().endAt(*pointed) == nobody) {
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
        if (model().analysis && model().analysis->otherCover) {
            markOtherCover(board, *model().analysis->otherCover);
        }
    }

    void markOtherCover(const BoardPainter& board, const Answer& other) const {
        const Picture& shown = model().pictureAt(0);
        board.layout().forCellsIn(board.canvas().visible, [&](Cell cell) {
            const unsigned added = other[shown.size().indexOf(cell)] & ~unsigned{shown.at(cell).pipe.sides};
            for (const Side side : {Right, Down}) {
                if ((added & side) != 0) {
                    markGhost(board, {cell, neighbour(cell, side)}, board.theme().text);
                }
            }
        });
        // The lines must not hide the letters.
        for (const Pair& pair : model().puzzle().pairs) {
            board.paintTop(shown, pair.ends[0]);
            board.paintTop(shown, pair.ends[1]);
        }
    }

    [[nodiscard]] int liftedPair(int /*step*/, const Canvas& canvas) const override {
        // Anywhere but on an end, a click would place a new one.
        return canvas.interactive && model().hovered && !model().held ? model().endAt(*model().hovered)
                                                                      : nobody;
    }
};

} // namespace

PuzzleView makeEditView() {
    return withEditInput(makeView<EditModel, EditNarration, EditPainter>());
}

} // namespace triptych::ui::links
