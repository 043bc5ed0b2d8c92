#include "ui/puzzles/links/stages/board_stage.h"

#include "ui/puzzles/links/paint/marks.h"
#include "ui/puzzles/links/words.h"

namespace triptych::ui::links {

void BoardStage::refresh() {
    m_pictures = {};
    if (m_selected >= std::ssize(puzzle().pairs)) {
        m_selected = nobody;
    }
    if (m_hovered && !puzzle().size.contains(*m_hovered)) {
        m_hovered.reset();
    }
    reload();
}

StepNumber BoardStage::length() const {
    return m_workbench.isPlayable() ? stepCount() : 0;
}

QString BoardStage::sentence(StepNumber step) const {
    return m_workbench.isPlayable() ? describeStep(static_cast<int>(step))
                                    : tr("This board is not finished. Place its pairs in Edit.");
}

void BoardStage::paintSettled(QPainter& painter, const Canvas& canvas, StepNumber step) const {
    BoardPainter(painter, canvas, puzzle().size, m_workbench.palette())
        .paintBoard(pictureAt(static_cast<int>(step)));
}

bool BoardStage::updateSettled(QPainter& painter, const Canvas& canvas, StepNumber from,
                               StepNumber to) const {
    const Picture& before = pictureAt(static_cast<int>(from));
    const Picture& after = pictureAt(static_cast<int>(to));
    if (before.look() != after.look()) {
        return false;
    }
    BoardPainter(painter, canvas, puzzle().size, m_workbench.palette())
        .paintCells(after, after.cellsUnlike(before));
    return true;
}

void BoardStage::paintMoving(QPainter& painter, const Canvas& canvas, Moment moment) const {
    const BoardPainter board(painter, canvas, puzzle().size, m_workbench.palette());
    const auto step = static_cast<int>(moment.step);
    const auto [lifted, alone] = liftedPair(step, canvas);
    const auto pairs = std::ssize(puzzle().pairs);
    const QSizeF room = board.layout().bounds().size() / canvas.textSize;
    if (alone) {
        board.paintVeil();
    } else if (pairs * 30 < room.width() * room.height()) {
        // Only while enlarged ends leave most of the board in view.
        for (int pair = 0; pair < pairs; ++pair) {
            board.paintEnlargedEnds(puzzle().pairs[pair].ends, pair);
        }
    }
    if (lifted != nobody) {
        board.paintLifted(pictureAt(step), lifted);
    }
    if (lifted != nobody && lifted < pairs) {
        board.paintEnlargedEnds(puzzle().pairs[lifted].ends, lifted);
    }
    for (const LoneEnd& end : draft().loneEnds) {
        markWaiting(board, end.cell, canvas.theme.mutedText);
    }
    if (m_workbench.isPlayable()) {
        paintMarks(board, step, moment.fraction);
    }
}

bool BoardStage::handlePointer(const Pointer& pointer, const Canvas& canvas) {
    trackHover(pointer, canvas);
    if (pointer.action == Pointer::Action::Press && pointer.button == Qt::LeftButton) {
        const auto cell = cellAt(pointer.position, canvas);
        const int pair = cell ? pictureAt(currentStep()).at(*cell).pair() : nobody;
        selectPair(pair == m_selected || pair >= std::ssize(puzzle().pairs) ? nobody : pair);
    }
    // Left unused, so that a drag still pans.
    return false;
}

bool BoardStage::handleKey(const Key& key) {
    if (key.code == Qt::Key_Escape && m_selected != nobody) {
        selectPair(nobody);
        return true;
    }
    if (key.code != Qt::Key_P) {
        return false;
    }
    // The cycle passes through "none", which is -1.
    const int choices = static_cast<int>(puzzle().pairs.size()) + 1;
    selectPair((m_selected + 1 + (key.shift ? choices - 1 : 1)) % choices - 1);
    return true;
}

QString BoardStage::toolTipAt(QPointF point, const Canvas& canvas) const {
    const auto cell = cellAt(point, canvas);
    // A board with room for its letters and numbers needs no tip.
    if (!cell || layoutOf(puzzle().size, canvas).cellSide() >= 28) {
        return {};
    }
    const int pair = pictureAt(currentStep()).at(*cell).pair();
    return pair == nobody ? Words::cell(*cell) : tr("%1 at %2").arg(labelOf(pair), Words::cell(*cell));
}

std::optional<Cell> BoardStage::cellAt(QPointF point, const Canvas& canvas) const {
    return layoutOf(puzzle().size, canvas).cellAt(point);
}

const Picture& BoardStage::pictureAt(int step) const {
    const auto holdsStep = [&] { return m_pictures[m_latest].picture && m_pictures[m_latest].step == step; };
    if (!holdsStep()) {
        m_latest = 1 - m_latest;
    }
    if (!holdsStep()) {
        m_pictures[m_latest] = {step, m_workbench.isPlayable() ? makePicture(step) : Picture(draft())};
    }
    return *m_pictures[m_latest].picture;
}

void BoardStage::showChanges() {
    m_pictures = {};
    host().changed();
}

void BoardStage::trackHover(const Pointer& pointer, const Canvas& canvas) {
    const auto cell =
        pointer.action == Pointer::Action::Leave ? std::nullopt : cellAt(pointer.position, canvas);
    if (cell != m_hovered) {
        m_hovered = cell;
        host().repaint();
    }
}

std::pair<int, bool> BoardStage::liftedPair(int step, const Canvas& canvas) const {
    if (m_selected != nobody) {
        return {m_selected, true};
    }
    return {m_hovered && canvas.interactive ? pictureAt(step).at(*m_hovered).pair() : nobody, false};
}

Look BoardStage::lookOfProof() const {
    const auto& solution = m_workbench.solution();
    const bool failsByParity = solution && solution->proof && solution->proof->kind == ProofKind::Parity;
    return failsByParity ? Look::Chequered : Look::Plain;
}

void BoardStage::paintProof(const BoardPainter& board) const {
    const auto& solution = m_workbench.solution();
    if (!solution || !solution->proof) {
        return;
    }
    const Proof& proof = *solution->proof;
    const QColor& colour = board.theme().warning;
    if (proof.kind == ProofKind::WalledInEnd || proof.kind == ProofKind::MustCross) {
        for (const int pair : proof.pairs) {
            markSeparated(board, puzzle().pairs[pair].ends[0], puzzle().pairs[pair].ends[1], colour);
        }
    } else {
        for (const Cell cell : proof.cells) {
            markCell(board, cell, colour);
        }
    }
}

void BoardStage::selectPair(int pair) {
    m_selected = pair;
    host().repaint();
}

} // namespace triptych::ui::links
