#include "ui/puzzles/links/views/board_view.h"

#include "ui/paint/shapes.h"
#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/words.h"
#include "ui/view/pointing.h"

#include <cmath>

namespace triptych::ui::links {

std::optional<Cell> BoardModel::cellAt(QPointF point, const Canvas& canvas) const {
    return layoutOf(puzzle().size, canvas).cellAt(point);
}

std::optional<Wall> BoardModel::edgeAt(QPointF point, const Canvas& canvas, double reach) const {
    const GridLayout layout = layoutOf(puzzle().size, canvas);
    const Cell cell = layout.nearestCell(point);
    const QPointF offset = (point - layout.centreOf(cell)) / layout.cellSide();
    const bool sideways = std::abs(offset.x()) > std::abs(offset.y());
    const double outwards = sideways ? offset.x() : offset.y();
    const Side forwards = sideways ? Right : Down;
    const Side side = outwards > 0 ? forwards : opposite(forwards);
    if (std::abs(outwards) < 0.5 - reach || !puzzle().isPlayable(cell) ||
        !puzzle().isPlayable(neighbour(cell, side))) {
        return std::nullopt;
    }
    return Wall::at(cell, side);
}

const Picture& BoardModel::pictureAt(int step) const {
    const auto holdsStep = [&] { return m_pictures[m_latest].picture && m_pictures[m_latest].step == step; };
    if (!holdsStep()) {
        m_latest = 1 - m_latest;
    }
    if (!holdsStep()) {
        m_pictures[m_latest] = {step, state().isPlayable() ? makePicture(step) : Picture(draft())};
    }
    return *m_pictures[m_latest].picture;
}

Edit BoardModel::picturesChanged() {
    m_pictures = {};
    return {.changes = viewContent};
}

std::optional<Edit> BoardModel::trackHover(const Pointer& pointer, const Canvas& canvas) {
    return ui::trackHover(pointer, cellAt(pointer.position, canvas), hovered);
}

std::optional<Edit> BoardModel::selectByKey(const Key& key) {
    if (key.code == Qt::Key_Escape && selected != nobody) {
        selected = nobody;
    } else if (key.code == Qt::Key_P) {
        // The cycle passes through `nobody`, which is -1.
        const int choices = pairCount() + 1;
        selected = (selected + 1 + (key.shift ? choices - 1 : 1)) % choices - 1;
    } else {
        return std::nullopt;
    }
    return Edit{};
}

Look BoardModel::lookOfProof() const {
    return state().proof() && state().proof()->kind == ProofKind::Parity ? Look::Chequered : Look::Plain;
}

Job BoardModel::refresh(StateChanges changes) {
    m_pictures = {};
    if (changes.solution) {
        m_palette = Palette(draft());
        if (coloursFollowSolution() && state().solution &&
            state().solution->pending != DrawnSolution::Pending::Search) {
            m_palette.separateNeighbours(state().bestDrawing());
        }
    }
    if (changes.board) {
        cursor.moveTo(nearestOn(puzzle().size, cursor.cell()));
        if (selected >= pairCount()) {
            selected = nobody;
        }
        if (hovered && !puzzle().size.contains(*hovered)) {
            hovered.reset();
        }
    }
    return reload(changes);
}

QString BoardNarration::sentence(StepNumber step) const {
    return state().isPlayable() ? describeStep(static_cast<int>(step))
                                : tr("This board is not finished. Place its pairs in Edit.");
}

void BoardViewPainter::paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const {
    boardOn(painter, canvas).paintBoard(model().pictureAt(static_cast<int>(step)));
}

bool BoardViewPainter::updateSettled(QPainter& painter, const Canvas& canvas, StepNumber from,
                                     StepNumber to) const {
    const Picture& before = model().pictureAt(static_cast<int>(from));
    const Picture& after = model().pictureAt(static_cast<int>(to));
    if (before.look() != after.look()) {
        return false;
    }
    boardOn(painter, canvas).paintCells(after, after.cellsUnlike(before));
    return true;
}

void BoardViewPainter::paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const {
    const BoardPainter board = boardOn(painter, canvas);
    const auto step = static_cast<int>(moment.step);
    if (const Picture& live = livePicture(step); &live != &model().pictureAt(step)) {
        board.paintCells(live, live.cellsUnlike(model().pictureAt(step)));
    }
    const int lifted = liftedPair(step, canvas);
    if (lifted != nobody && lifted == model().selected) {
        board.paintVeil();
    }
    if (lifted != nobody) {
        board.paintLifted(livePicture(step), lifted);
    }
    board.paintEnlargedEnds(model().puzzle().pairs, lifted);
    for (const LoneEnd& end : model().draft().loneEnds) {
        markWaiting(board, end.cell, canvas.theme.mutedText);
    }
    if (state().isPlayable()) {
        // While the code is stepped through, the board stays as the last whole step left it.
        paintMarks(board, step, moment.fraction);
    }
    if (model().cursor.isShown()) {
        drawKeyboardCursor(painter, canvas, board.layout().rectOf(model().cursor.cell()));
    }
}

QString BoardViewPainter::toolTipAt(QPointF point, const Canvas& canvas, Moment moment) const {
    const auto cell = model().cellAt(point, canvas);
    // A board with room for its letters and numbers needs no tip.
    if (!cell || layoutOf(model().puzzle().size, canvas).cellSide() >= 28) {
        return {};
    }
    const int pair = livePicture(static_cast<int>(moment.step)).at(*cell).pair();
    return pair == nobody ? Words::cell(*cell)
                          : tr("%1 at %2").arg(model().labelOf(pair), Words::cell(*cell));
}

std::optional<QRectF> BoardViewPainter::keyboardFocus(const Canvas& canvas) const {
    return model().cursor.isShown() ? rectOf(model().cursor.cell(), canvas, {}) : std::nullopt;
}

std::optional<QRectF> BoardViewPainter::rectOf(Cell place, const Canvas& canvas, Moment /*moment*/) const {
    const GridSize size = model().puzzle().size;
    return size.contains(place) ? std::optional(layoutOf(size, canvas).rectOf(place)) : std::nullopt;
}

BoardPainter BoardViewPainter::boardOn(QPainter& painter, const Canvas& canvas) const {
    return {painter, canvas, model().puzzle().size, model().palette()};
}

int BoardViewPainter::liftedPair(int step, const Canvas& canvas) const {
    int pair = model().selected;
    if (pair == nobody && model().hovered && canvas.interactive) {
        pair = livePicture(step).at(*model().hovered).pair();
    }
    return pair == nobody ? pairInFocus(step) : pair;
}

void BoardViewPainter::paintProof(const BoardPainter& board) const {
    const Proof* proof = state().proof();
    if (!proof) {
        return;
    }
    const QColor& colour = board.theme().warning;
    if (proof->kind == ProofKind::Window) {
        markWindow(board, proof->window.first, proof->window.last, colour);
    } else if (proof->kind == ProofKind::Cut) {
        markArea(board, proof->cells, colour, 0.35);
        for (const Cell cell : proof->cells) {
            markCell(board, cell, colour);
        }
        for (const int pair : proof->pairs) {
            for (const Cell end : model().puzzle().pairs[pair].ends) {
                markWaiting(board, end, colour);
            }
        }
    } else if (proof->kind == ProofKind::WalledInEnd || proof->kind == ProofKind::MustCross ||
               proof->kind == ProofKind::Tangle) {
        for (const int pair : proof->pairs) {
            const auto [one, other] = model().puzzle().pairs[pair].ends;
            markSeparated(board, one, other, colour);
        }
    } else {
        for (const Cell cell : proof->cells) {
            markCell(board, cell, colour);
        }
    }
}

std::optional<Edit> BoardInput::handlePointer(const Pointer& pointer, const Canvas& canvas, Moment moment) {
    BoardModel& board = model();
    std::optional<Edit> hover = board.trackHover(pointer, canvas);
    // The press is left unused, so that a drag still pans.
    if (pointer.isPress() && pointer.button == Qt::LeftButton) {
        const int pair =
            board.hovered ? board.pictureAt(static_cast<int>(moment.step)).at(*board.hovered).pair() : nobody;
        board.selected = pair == board.selected || pair >= board.pairCount() ? nobody : pair;
    }
    return hover;
}

} // namespace triptych::ui::links
