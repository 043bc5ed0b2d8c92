#include "core/common/random.h"
#include "core/links/editing.h"
#include "core/links/format.h"
#include "core/links/generator.h"
#include "core/links/hint.h"
#include "core/links/pen.h"
#include "core/links/scoring.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

namespace triptych::tests {

using namespace links;

namespace fragments {

Drawing blankOf(const char* text) {
    return Drawing(readPuzzle(text).value());
}

Drawing dragged(const Drawing& drawing, const Path& through) {
    Pen pen = Pen::startAt(drawing, through.front()).value();
    for (const Cell cell : through) {
        pen.moveTo(cell);
    }
    return pen.drawing();
}

/// Whether the pieces share no cell, keep to the board, and have the colour of the end that they begin at.
bool isLegal(const Drawing& drawing) {
    std::vector<Path> pieces = drawing.paths();
    pieces.insert(pieces.end(), drawing.fragments().begin(), drawing.fragments().end());
    std::set<Cell> seen;
    for (const Path& piece : pieces) {
        for (std::size_t at = 0; at < piece.size(); ++at) {
            const bool follows =
                at == 0 ? drawing.pairAt(piece[0]).has_value() == drawing.isEnd(piece[0])
                        : drawing.puzzle().canLink(piece[at - 1], piece[at]) &&
                              !drawing.isCrossed(piece[at], sideTowards(piece[at], piece[at - 1]));
            const bool isThroughEnd = at > 0 && at + 1 < piece.size() && drawing.isEnd(piece[at]);
            if (!follows || isThroughEnd || piece.size() < 2 ||
                drawing.pairAt(piece[at]) != drawing.pairAt(piece[0]) || !seen.insert(piece[at]).second) {
                return false;
            }
        }
    }
    for (int index = 0; index < drawing.puzzle().size.area(); ++index) {
        const Cell cell = drawing.puzzle().size.cellAt(index);
        if (!seen.contains(cell) && !drawing.isEnd(cell) && drawing.pairAt(cell)) {
            return false;
        }
    }
    return true;
}

} // namespace fragments

class LinksFragmentsTest : public QObject {
    Q_OBJECT

private slots:
    void thePenStopsAtBlockedCellsAndWalls() {
        const Drawing blank = fragments::blankOf("2 3\nA#A\n...\nwall 2 1 right");
        Pen pen = Pen::startAt(blank, {0, 0}).value();
        QVERIFY(pen.moveTo({0, 2}) == Refusal::Blocked);
        QVERIFY(!pen.moveTo({1, 0}));
        QVERIFY(pen.moveTo({1, 2}) == Refusal::Wall);
        QVERIFY(!Pen::startAt(blank, {0, 1}));
    }

    void aPathTakesInTheFragmentThatItReaches() {
        const Drawing loose = fragments::dragged(fragments::blankOf("2 4\nA..A\n...."), {{1, 3}, {1, 0}});
        QVERIFY(loose.fragments() == (std::vector<Path>{{{1, 0}, {1, 1}, {1, 2}, {1, 3}}}));
        QVERIFY(!loose.pairAt({1, 1}));
        for (const Cell stop : {Cell{1, 0}, Cell{1, 2}}) {
            const Drawing joined = fragments::dragged(loose, {{0, 0}, {1, 0}, stop});
            QVERIFY(joined.fragments().empty());
            QCOMPARE(joined.paths()[0].back(), (Cell{1, 3}));
        }
        QVERIFY(fragments::dragged(loose, {{0, 0}, {1, 0}, {0, 0}}) == loose);
    }

    void aPairMayBeDrawnFromBothEnds() {
        const Drawing half = fragments::dragged(fragments::blankOf("1 6\nA....A"), {{0, 0}, {0, 2}});
        const Drawing both = fragments::dragged(half, {{0, 5}, {0, 4}});
        QCOMPARE(both.cellsDrawn(), 5);
        QVERIFY(both.gapOf(0) == (std::array{Cell{0, 4}, Cell{0, 2}}));
        QVERIFY(fragments::dragged(both, {{0, 2}, {0, 4}}).isFull());
        QVERIFY(fragments::dragged(both, {{0, 4}, {0, 2}}).isFull());
    }

    void draggingAlongAFragmentErasesIt() {
        const Drawing blank = fragments::blankOf("2 4\nA..A\n....");
        const Drawing loose = fragments::dragged(blank, {{1, 0}, {1, 3}});
        QCOMPARE(fragments::dragged(loose, {{1, 1}, {1, 2}}).fragments().size(), 2U);
        QVERIFY(fragments::dragged(loose, {{1, 3}, {1, 0}}) == blank);
    }

    void aFragmentNeverBranchesLoopsOrJoinsTwoColours() {
        const Drawing drawing =
            fragments::dragged(fragments::blankOf("3\n..A\n..B\n.AB"), {{0, 1}, {0, 0}, {1, 0}, {1, 1}});
        const auto refusalOf = [](const Drawing& board, Cell from, Cell to) {
            return board.refusalOf({nobody, from, to, Tool::Fragment});
        };
        QVERIFY(refusalOf(drawing, {1, 0}, {2, 0}) == Refusal::Branch);
        QVERIFY(refusalOf(drawing, {1, 1}, {0, 1}) == Refusal::OwnPath);
        QVERIFY(refusalOf(fragments::dragged(drawing, {{0, 1}, {0, 2}}), {1, 1}, {1, 2}) ==
                Refusal::OtherEnd);
    }

    void aCrossIsToggledAndGoesWhenItIsDrawnOver() {
        Drawing drawing = fragments::blankOf("1 3\nA.A");
        const Move cross{nobody, {0, 1}, {0, 0}, Tool::Cross};
        drawing.apply(cross);
        QVERIFY(drawing.isCrossed({0, 0}, Right));
        const Drawing drawn = fragments::dragged(drawing, {{0, 0}, {0, 1}});
        QVERIFY(drawn.crosses().empty() && drawn.refusalOf(cross) == Refusal::Linked);
        drawing.apply(cross);
        QVERIFY(drawing.crosses().empty());
    }

    void anyDraggingLeavesALegalDrawingThatReplaysAndCanBeFinished() {
        Random random(1);
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const Generated board =
                generate({.size = {4, 5}, .seed = seed, .pairs = 3, .blockedCells = 1, .walls = 2});
            const GridSize size = board.puzzle.size;
            Timeline attempt(board.puzzle);
            for (int drag = 0; drag < 30; ++drag) {
                const Cell start = size.cellAt(random.below(size.area()));
                std::optional<Pen> pen = Pen::startAt(attempt.finalState(), start);
                for (int jump = random.below(4); pen && jump > 0; --jump) {
                    pen->moveTo({random.between(-1, size.rows), random.between(-1, size.columns)});
                }
                if (pen && pen->stroke()) {
                    QVERIFY(attempt.append(*pen->stroke()));
                    QVERIFY(attempt.finalState() == pen->drawing());
                }
                attempt.append({nobody,
                                {start, neighbour(start, allSides[random.below(4)])},
                                drag % 2 == 0 ? Tool::Cross : Tool::Eraser});
                QVERIFY(fragments::isLegal(attempt.finalState()));
            }
            Timeline copy(board.puzzle);
            for (const Stroke& stroke : attempt.strokes()) {
                QVERIFY(copy.append(stroke));
            }
            QVERIFY(copy.finalState() == attempt.finalState());
            for (const Stroke& stroke : strokesTowards(attempt.finalState(), board.paths)) {
                QVERIFY(attempt.append(stroke));
            }
            QVERIFY(attempt.finalState().isFull());
        }
    }

    void editsKeepEndsAndObstaclesApart() {
        const Draft draft = readDraft("2 3\nA.A\n..#\nwall 1 1 right\nwall 1 2 down").value();
        QCOMPARE(writeDraft(withCellBlocked(draft, {0, 0})), "2 3\n#.A\n..#\nwall 1 2 down\n");
        QCOMPARE(writeDraft(withCellBlocked(draft, {1, 2}, false)),
                 "2 3\nA.A\n...\nwall 1 1 right\nwall 1 2 down\n");
        QCOMPARE(writeDraft(withWall(withWall(draft, {0, 1}, Left, false), {1, 0}, Up)),
                 "2 3\nA.A\n..#\nwall 1 1 down\nwall 1 2 down\n");
        QCOMPARE(writeDraft(resized(draft, {1, 2})), "1 2\nA.\nwall 1 1 right\n");
        for (const Draft& unchanged : {withEndPlaced(draft, {1, 2}), withEndMoved(draft, {0, 0}, {1, 2}),
                                       withWall(draft, {0, 0}, Up), withWall(draft, {0, 2}, Down)}) {
            QVERIFY(unchanged == draft);
        }
    }
};

TRIPTYCH_TEST(LinksFragmentsTest)

} // namespace triptych::tests

#include "links_fragments_test.moc"
