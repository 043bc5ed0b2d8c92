#include "core/common/error_code.h"
#include "core/knights/solver.h"
#include "core/links/format.h"
#include "core/links/solver/proof.h"
#include "core/text/byte_stream.h"
#include "tests/cli/puzzles/any_puzzle.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/language.h"
#include "ui/puzzles/knights/description/faults.h"
#include "ui/puzzles/links/description/faults.h"

#include <QSet>
#include <QTest>

namespace triptych::tests {

class WordingTest : public QObject {
    Q_OBJECT

private slots:
    void init() { ui::setLanguage(ui::Language::English); }
    void cleanupTestCase() { init(); }

    void everyErrorHasItsOwnSentenceInEachLanguage() {
        QSet<QString> seen;
        for (const ui::Language language : {ui::Language::English, ui::Language::Vietnamese}) {
            ui::setLanguage(language);
            for (int code = 0; code <= static_cast<int>(ErrorCode::WrongTotal); ++code) {
                const QString sentence =
                    ui::describe(Error{static_cast<ErrorCode>(code), {"1", "2", "3", "4"}});
                QVERIFY2(!sentence.isEmpty() && !seen.contains(sentence), qPrintable(sentence));
                QVERIFY2(!sentence.contains(u'%') && !sentence.contains("(s)"), qPrintable(sentence));
                seen.insert(sentence);
            }
        }
    }

    void anErrorNamesThePlaceTheCauseAndTheFix() {
        const Error error = readAnyPuzzle("8 3\nA 1 D 4\n").error();
        const QString sentence =
            "D is column 4, but the board has 3 columns. The first line is rows, then columns.";
        QCOMPARE(ui::describe(error, "%2.txt"), "%2.txt:2:5: " + sentence);
        QCOMPARE(ui::located(error.place, sentence), "Line 2, column 5: " + sentence);
        QCOMPARE(ui::located("a.txt", {}, sentence), "a.txt: " + sentence);
    }

    void quotedInputIsNeverTakenForAPlaceholder() {
        QVERIFY(
            ui::describe(Error{ErrorCode::RowExpected, {"%2", "%1"}}).contains("after %2, but found “%1”"));
    }

    void aReviewNamesTheFirstFault_data() {
        QTest::addColumn<QByteArray>("puzzle");
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* puzzle, const char* answer, const char* expected) {
            QTest::newRow(expected) << QByteArray(puzzle) << QByteArray(answer) << QString(expected);
        };
        row(task::knightsInput, "11", "11, but the pieces can gather in 10 moves.");
        row(task::knightsInput, "9", "9, but the pieces need 10 moves");
        row(task::knightsInput, "-1", "but they can, in 10 moves.");
        row(task::knightsInput, "ten", "but found “ten”");
        row("2 2 A1 A1 B2", "3", "it should be -1.");

        const char* grid = "2 3\nA.A\nB.B\n";
        row(grid, "1 0 0 0 0 0", "off the board from row 1, column 1.");
        row(grid, "2 0 0 0 0 0", "row 1, column 1 links to row 1, column 2, which does not");
        row(grid, "2 14 8 0 1 0", "branch or cross at row 1, column 2.");
        row(grid, "2 8 0 0 0 0", "stops in the free cell at row 1, column 2.");
        row(grid, "6 10 8 1 0 0", "The end of A at row 1, column 1 has more than one link.");
        row(grid, "4 0 0 1 0 0", "from A arrives at an end of B, at row 2, column 1.");
        row(grid, "2 10 8 0 0 0",
            "B, at row 2, column 1, is not joined. Pairs joined: 1 of 2; cells covered: 3 of 6.");
        row("A..\nA..", "4 6 12 1 3 9", "row 1, column 2 lies on a closed loop");
        row(task::linksInput, task::linksPartial, "row 4, column 1 is empty. Cells covered: 14 of 16.");

        row("1 3 n", "1 2",
            "Move 1, from 1 to 2, is illegal. A brown disk moves only anticlockwise: 1 to 3.");
        row("1 3 x", "1 3", "only clockwise: 1 to 2.");
        row("3 1 t", "3 1", "neighbouring peg: 3 to 2.");
        row("1 3 hh", "1 2\n1 2", "Move 2, from 1 to 2, is illegal. A disk never goes onto a smaller one");
        row("1 3 h", "2 3", "Peg 2 has no disk");
        row("1 3 h", "1 1", "must move to another peg");
        row("1 3 hh", "1 2", "stops after 1 move, away from the goal. The shortest takes 3.");
        row("1 3 h", "1 2\n2 3",
            "from 1 to 2, where 1 to 3 is better. The list takes 2 moves, and the shortest takes 1.");
        row("1 3 h", "1 3\n3 1", "already reached before move 2.");
    }

    void aReviewNamesTheFirstFault() {
        QFETCH(const QByteArray, puzzle);
        QFETCH(const QByteArray, answer);
        QFETCH(const QString, expected);
        const QString sentence = faultOf(puzzle.constData(), answer.constData());
        QVERIFY2(sentence.contains(expected), qPrintable(sentence));
    }

    void fullMarksHaveNoFault() {
        QCOMPARE(faultOf(task::knightsInput, "10"), "");
        QCOMPARE(faultOf(task::linksInput, task::linksFull), "");
        QCOMPARE(faultOf(task::hanoiInput, task::hanoiOutput), "");
    }

    void whatCannotBeSolvedSaysWhy() {
        const auto board = boardIn<knights::Puzzle>("3 3 A1 A1 B2");
        QCOMPARE(ui::describe(knights::solve(board).obstacle.value()),
                 "The knight on B2 has no move, and the knight on A1 cannot reach it.");
        const links::Puzzle grid = links::readPuzzle("A.\n.A").value();
        const links::Proof proof{.kind = links::ProofKind::Parity, .parity = links::parityOf(grid)};
        QVERIFY(ui::describe(proof, grid).endsWith("at least 1 cell must stay empty."));
    }

private:
    static QString faultOf(const char* puzzleText, const char* answer) {
        ByteStream stream(answer);
        return readAnyPuzzle(puzzleText).value().checker()(stream).fault;
    }
};

TRIPTYCH_TEST(WordingTest)

} // namespace triptych::tests

#include "wording_test.moc"
