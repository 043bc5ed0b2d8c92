#include "core/common/error_code.h"
#include "core/common/random.h"
#include "core/links/checker.h"
#include "core/links/format.h"
#include "core/text/byte_stream.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <numeric>

namespace triptych::tests {
namespace {

QByteArray nameOfText(const QByteArray& text) {
    return QByteArray(text).replace('\n', '|');
}

links::Review reviewOfGrid(const char* puzzle, std::string_view answer) {
    ByteStream stream(answer);
    return links::Checker(links::readPuzzle(puzzle).value()).review(stream);
}

/// Blocked cells, walls and ends anywhere, with any printable characters as colours.
links::Draft anyDraft(Random& random) {
    std::string labels = "AZaz0179-_[]()'\"`,;/\\:*=^|";
    random.shuffle(labels);
    const GridSize size{random.between(1, 5), random.between(2, 5)};
    std::vector<int> cells(size.area());
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    const auto takeCell = [&] {
        const Cell cell = size.cellAt(cells.back());
        cells.pop_back();
        return cell;
    };
    links::Draft draft{{size, {}}, {}};
    for (int pair = random.between(1, std::min(4, size.area() / 2)); pair > 0; --pair) {
        std::array ends{takeCell(), takeCell()};
        std::ranges::sort(ends);
        draft.puzzle.pairs.push_back({{labels[pair]}, ends});
    }
    std::ranges::sort(draft.puzzle.pairs, {}, [](const links::Pair& pair) { return pair.ends[0]; });
    if (!cells.empty() && random.below(3) == 0) {
        draft.loneEnds.push_back({{labels[0]}, takeCell()});
    }
    for (int blocked = random.below(static_cast<int>(cells.size()) + 1); blocked > 0; --blocked) {
        draft.puzzle.obstacles.setBlocked(takeCell());
    }
    for (int wall = random.below(3); wall > 0; --wall) {
        const Cell cell = size.cellAt(random.below(size.area()));
        if (const links::Side side = links::allSides[random.below(4)]; size.contains(neighbour(cell, side))) {
            draft.puzzle.obstacles.setWall(cell, side);
        }
    }
    return draft;
}

links::Draft withoutLabels(links::Draft draft) {
    for (links::Pair& pair : draft.puzzle.pairs) {
        pair.label.clear();
    }
    for (links::LoneEnd& end : draft.loneEnds) {
        end.label.clear();
    }
    return draft;
}

} // namespace

/// The characters and lines of a grid that have more than one meaning.
class LinksGridTextTest : public QObject {
    Q_OBJECT

private slots:
    void gridsAreRead_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const QByteArray& text, const QByteArray& expected = {}) {
            QTest::newRow(nameOfText(text).constData()) << text << (expected.isEmpty() ? text : expected);
        };
        row("3 3\n1.1\n0.0\n2.2", "3\n1 . 1\n0 . 0\n2 . 2\n");
        row("2 3\n-.-\n_._\n");
        row("2 3\nA0A\n0..\n", "2 3\nA 0 A\n0 . .\n");
        row("2 3\nA0A\n00.\n", "2 3\nA.A\n...\n");
        row("2 3\nA0A\nB0B\n", "2 3\nA.A\nB.B\n");
        row("3 4\n[..[\n]..]\n`..`\n");
        row("3 4\n;..;\n//..\n\"..\"\n");
        row("AA\n[[\nBB\n", "3 2\nAA\n[[\nBB\n");
        row("[A..A]\n[B..B]\n", "2 4\nA..A\nB..B\n");
        row("2 3\n🔴.🔴\n*.*\n");

        for (const char* header : {"2\n2 3", "2 3\n2", "2\n3 2", "Title\n2x3\n2"}) {
            row(QByteArray(header) + "\nA.A\nB.B", "2 3\nA.A\nB.B\n");
        }
        row("3\n2\nA.A\n...\nB.B", "3\nA.A\n...\nB.B\n");
        row("2\n3\nA.A\n...\nB.B", "3\nA.A\n...\nB.B\n");
        row("2\nAA\nBB\n\n0 0\n", "2\nAA\nBB\n");

        const QByteArray blocked = "3\n#A.\nB#.\nB.A\n";
        row(blocked);
        for (const char* text :
             {"#A.\nB#.\nB.A", "# A .\nB # .\nB . A", "#,A,\nB,#,\nB,,A", "####\n#A.\nB#.\nB.A\n###",
              "# by me\n3 # the size\n#A. # top\n# the rest\nB#.\n#comment\nB.A\n#end",
              "3\n# A . # top row\nB # . // middle\nB . A", "3\n###\n#A.\nB#.\nB.A\n###"}) {
            row(text, blocked);
        }
        row("3\n###\nA.A\n###\n");
        row("A.A\n###\nB.B", "3\nA.A\n###\nB.B\n");
        row("#AA\n#BB", "2 3\n#AA\n#BB\n");
        row("2\n#A\n#A\n");
        row("2 3\nA.A\n#ab\nB.B", "2 3\nA.A\nB.B\n");
        row("2 3\n#[[\n.AA\n");

        const QByteArray walled = "2\nAA\n..\nwall 1 1 right\nwall 1 2 down\n";
        row(walled);
        row("Wall puzzle 1\n2\nAA\n..\nWALL 2,2,up\nwall 1 2 left # twice\nTường 1 1 phải", walled);
        row("wall 1 1 right\nAA\n..\nwall 1 2 down", walled);
        row("?numlin/2/2/11h\nwall 1 1 right", "2\n1 1\n. .\nwall 1 1 right\n");
        row("2 4\nwall\nwa..\n");

        row("https://puzz.link/p?arukone/e/3/2/1g12g2", "2 3\n1 . 1\n2 . 2\n");
        row("https://puzz.link/p?type=player&pzprv3/numlin/2/2/1%201%20/.%20.%20/0%20/", "2\n1 1\n. .\n");
        row("pzv.jp/p.html?pzprv3/arukone/2/2/passallcell/A%20A/a%20a/", "2\nAA\naa\n");
    }

    void gridsAreRead() {
        QFETCH(const QByteArray, text);
        const Result<links::Puzzle> puzzle = links::readPuzzle(text.toStdString());
        QVERIFY2(puzzle, QByteArray::number(puzzle ? 0 : static_cast<int>(puzzle.error().code)).constData());
        QTEST(QByteArray::fromStdString(links::writePuzzle(*puzzle)), "expected");
    }

    void faultsHaveACauseAndALine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("code");
        QTest::addColumn<int>("line");
        const auto row = [](const QByteArray& text, ErrorCode code, int line) {
            QTest::newRow(nameOfText(text).constData()) << text << static_cast<int>(code) << line;
        };
        using enum ErrorCode;
        row("2 3\n3\nA.A\nB.B", PairCount, 2);
        row("1\n2 3\nA.A\nB.B", PairCount, 1);
        row("2 3\n2\nA.A\nB..", LoneEnd, 4);
        row("2\n2 3\nA.A\nB.", RowLength, 4);
        row("3\nA.A\n#..\n#.B", LoneEnd, 4);
        row("4\nA..A\n#..\n....\n....", RowLength, 3);
        row("2 3\n[.[\nA..", LoneEnd, 3);
        row("2\nAA\n..\nwall 1 2 right", WallOffBoard, 4);
        row("2\nAA\n..\nwall 0 1 down", WallOffBoard, 4);
        row("2\nAA\n..\nwall 1 1 across", WallExpected, 4);
        row("2\nAA\n..\nwall 1 right", WallExpected, 4);
        row("SIZE 4X1X1\nLINE_NUM 1\nLINE#1 (0,0,1)-(3,0,2)", EndOffLayer, 3);
        row("\nhttps://puzz.link/p?pzprv3/slither/1/2/1%201/", OtherPuzzle, 2);
        row("\nhttps://puzz.link/p?pzprv3/numlin/1/2/1%20./", LoneEnd, 2);
    }

    void faultsHaveACauseAndALine() {
        QFETCH(const QByteArray, text);
        const Result<links::Puzzle> puzzle = links::readPuzzle(text.toStdString());
        QVERIFY(!puzzle);
        QTEST(static_cast<int>(puzzle.error().code), "code");
        QTEST(puzzle.error().place.line, "line");
    }

    void anyBoardThatIsWrittenIsReadBack() {
        Random random(1);
        for (int round = 0; round < 1000; ++round) {
            const links::Draft draft = anyDraft(random);
            const std::string text = links::writeDraft(draft);
            QVERIFY2(links::readDraft(text).map(withoutLabels) == withoutLabels(draft), text.c_str());
        }
    }

    void answersKeepOutOfBlockedCellsAndWalls() {
        const char* board = "2 3\nA.A\n.#.\nwall 1 1 down";
        QCOMPARE(reviewOfGrid("2 3\nA.A\n###", "2 10 8 0 0 0").score, 2.0);
        const links::Review partial = reviewOfGrid("2 3\nA.A\n#..", "2 10 8 0 0 0");
        QCOMPARE(partial.score, 1.5 * 3 / 5);
        QCOMPARE(partial.cell, (Cell{1, 1}));
        QCOMPARE(reviewOfGrid(board, "2 12 4 0 3 9").scorecard.fault,
                 (links::Fault{links::FaultKind::Blocked, {1, 1}}));
        QCOMPARE(reviewOfGrid(board, "2 10 8 0 2 8").scorecard.fault,
                 (links::Fault{links::FaultKind::Blocked, {1, 1}}));
        QCOMPARE(reviewOfGrid(board, "4 0 0 1 0 0").scorecard.fault,
                 (links::Fault{links::FaultKind::ThroughWall, {0, 0}, links::Down}));
    }

    void anAnswerInAnotherFormIsNamed_data() {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<int>("code");
        const auto row = [](const QByteArray& text, ErrorCode code) {
            QTest::newRow(nameOfText(text).constData()) << text << static_cast<int>(code);
        };
        using enum ErrorCode;
        row("RRRR\nGGGR\nRRRR\nRRBB", AnswerIsColours);
        row("Mine\n4\nR r r r\nG g G r\nR r r r\n. . B B", AnswerIsColours);
        row("1 1 1 1\n2 2 2 1\n1 1 1 1\n1 1 3 3", AnswerIsColours);
        row("20,20,20,20\n2,2,2,20\n20,20,20,20\n0,0,3,3", AnswerIsColours);
        row(task::linksInput, AnswerIsPuzzle);
        row("https://puzz.link/p?numlin/4/4/1i2g2g1k33", AnswerIsPuzzle);
        row("SIZE 4X4\n01,01,01,01\n02,02,02,01\n01,01,01,01\n01,01,03,03", AnswerIsContest);
        row("SIZE 4X4\nLINE_NUM 3\nLINE#1 (0,0)-(0,2)", AnswerIsContest);
        row("R──┐\nG─G│\nR┌─┘\n└┘BB", AnswerIsPicture);
        row("ABCD\nEFGH\nIJKL\nMNOP", LinksExpected);
    }

    void anAnswerInAnotherFormIsNamed() {
        QFETCH(const QByteArray, answer);
        const links::Review review = reviewOfGrid(task::linksInput, answer.toStdString());
        QCOMPARE(review.score, 0.0);
        QVERIFY(review.error);
        QTEST(static_cast<int>(review.error->code), "code");
    }
};

TRIPTYCH_TEST(LinksGridTextTest)

} // namespace triptych::tests

#include "links_grid_text_test.moc"
