#include "ui/puzzles/links/description/faults.h"

#include "ui/common/collect.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/tr.h"

namespace triptych::ui {
namespace {

QString nameOfCell(Cell cell) {
    return Tr::tr("row %1, column %2").arg(cell.row + 1).arg(cell.column + 1);
}

QString nameOfPair(const links::Puzzle& puzzle, int pair) {
    return QString::fromStdString(puzzle.pairs[pair].label);
}

QString namesOfPairs(const links::Proof& proof, const links::Puzzle& puzzle) {
    return collect<QStringList>(proof.pairs, [&](int pair) { return nameOfPair(puzzle, pair); }).join(u", ");
}

QString describeCut(const links::Proof& proof, const links::Puzzle& puzzle) {
    const auto cells = collect<QStringList>(proof.cells, nameOfCell);
    return Tr::tr("The %1 pairs %2 must all pass through a gap of only %n cell(s): %3.", nullptr,
                  static_cast<int>(cells.size()))
        .arg(QString::number(proof.pairs.size()), namesOfPairs(proof, puzzle),
             cells.join(QStringLiteral("; ")));
}

QString describeParity(const links::Parity& parity) {
    return Tr::
        tr("Colour the board like a chessboard: it has %1 dark and %2 light cells. Paths alternate between the two, so with these ends at least %n cell(s) must stay empty.",
           nullptr, parity.forcedHoles())
            .arg(parity.darkCells)
            .arg(parity.lightCells);
}

} // namespace

QString describe(const links::Fault& fault, const links::Puzzle& puzzle) {
    const QString cell = nameOfCell(fault.cell);
    switch (fault.kind) {
    case links::FaultKind::OffBoard:
        return Tr::tr("A link leads off the board from %1.").arg(cell);
    case links::FaultKind::Blocked:
        return Tr::tr("The cell at %1 is blocked. No path enters it, and its number is 0.").arg(cell);
    case links::FaultKind::ThroughWall:
        return Tr::tr("The link from %1 to %2 crosses a wall.")
            .arg(cell, nameOfCell(links::neighbour(fault.cell, *fault.side)));
    case links::FaultKind::NotReturned:
        return Tr::tr("The cell at %1 links to %2, which does not link back.")
            .arg(cell, nameOfCell(links::neighbour(fault.cell, *fault.side)));
    case links::FaultKind::Branch:
        return Tr::tr("Paths branch or cross at %1. No cell may be used twice.").arg(cell);
    case links::FaultKind::Dangling:
        return Tr::tr("A path stops in the free cell at %1. Each must run from end to end.").arg(cell);
    case links::FaultKind::ThroughEnd:
        return Tr::tr("The end of %1 at %2 has more than one link. No path passes through an end.")
            .arg(nameOfPair(puzzle, *fault.pair), cell);
    case links::FaultKind::ColoursJoined:
        return Tr::tr(
                   "The path from %1 arrives at an end of %2, at %3. Only ends of one colour may be joined.")
            .arg(nameOfPair(puzzle, *fault.pair), nameOfPair(puzzle, *fault.otherPair), cell);
    case links::FaultKind::Loop:
        return Tr::tr("The cell at %1 lies on a closed loop, which joins no pair.").arg(cell);
    }
    return {};
}

QString describe(const links::Review& review, const links::Puzzle& puzzle) {
    const links::Scorecard& scorecard = review.scorecard;
    if (review.error) {
        return describe(*review.error);
    }
    if (scorecard.fault) {
        return describe(*scorecard.fault, puzzle);
    }
    if (!review.cell) {
        return {};
    }
    const QString covered = QString::number(scorecard.cellsCovered);
    const QString area = QString::number(puzzle.playableArea());
    for (const links::Pair& pair : puzzle.pairs) {
        if (pair.ends[0] == review.cell) {
            return Tr::tr("%1, at %2, is not joined. Pairs joined: %3 of %4; cells covered: %5 of %6.")
                .arg(QString::fromStdString(pair.label), nameOfCell(*review.cell),
                     QString::number(scorecard.pairsJoined), QString::number(puzzle.pairs.size()), covered,
                     area);
        }
    }
    return Tr::tr("Every pair is joined, but the cell at %1 is empty. Cells covered: %2 of %3.")
        .arg(nameOfCell(*review.cell), covered, area);
}

QString describe(const links::Proof& proof, const links::Puzzle& puzzle) {
    switch (proof.kind) {
    case links::ProofKind::NoPairs:
        return Tr::tr("There is no pair to cover the board with.");
    case links::ProofKind::Parity:
        return describeParity(proof.parity);
    case links::ProofKind::WalledInEnd:
        return Tr::tr("Other ends or obstacles cut the end of %1 at %2 off from its partner.")
            .arg(nameOfPair(puzzle, proof.pairs[0]), nameOfCell(proof.cells[0]));
    case links::ProofKind::DeadCell:
        return Tr::tr("No path can both enter and leave the cell at %1.").arg(nameOfCell(proof.cells[0]));
    case links::ProofKind::MustCross:
        return Tr::
            tr("The ends of %1 and %2 alternate round the edge of the free cells, so their paths would have to cross.")
                .arg(nameOfPair(puzzle, proof.pairs[0]), nameOfPair(puzzle, proof.pairs[1]));
    case links::ProofKind::Exhaustive:
        return Tr::tr(
            "A complete search has ruled out every way of joining all the pairs and covering every cell.");
    case links::ProofKind::Window:
        return Tr::
            tr("The part of the board from %1 to %2 cannot be covered, wherever paths enter and leave it.")
                .arg(nameOfCell(proof.window.first), nameOfCell(proof.window.last));
    case links::ProofKind::Cut:
        return describeCut(proof, puzzle);
    case links::ProofKind::Tangle:
        return Tr::
            tr("The pairs %1 cannot all be joined, even without the others: the gaps beside their ends are too narrow for the paths to get round each other.")
                .arg(namesOfPairs(proof, puzzle));
    }
    return {};
}

} // namespace triptych::ui
