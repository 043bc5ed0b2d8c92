#include "tests/support/test_registry.h"
#include "tests/ui/knights/chess_driver.h"
#include "ui/puzzles/knights/paint/routes.h"
#include "ui/puzzles/knights/words.h"

namespace triptych::tests {
namespace {

/// A best solution of the task's example. From D4 the king rides.
constexpr std::array<std::pair<const char*, const char*>, 10> tenMoves{{{"A3", "B5"},
                                                                        {"A8", "C7"},
                                                                        {"C7", "B5"},
                                                                        {"H1", "G3"},
                                                                        {"G3", "E2"},
                                                                        {"E2", "D4"},
                                                                        {"D4", "B5"},
                                                                        {"H8", "F7"},
                                                                        {"F7", "D6"},
                                                                        {"D6", "B5"}}};

} // namespace

class KnightsWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theSolutionIsToldStepByStep() {
        ChessDriver driver("watch");
        QCOMPARE(driver.text("headline"), "Before the first move");
        QVERIFY(driver.text("detail").startsWith("In the end: 10 moves, meet at B5."));
        for (int step = 0; step < 6; ++step) {
            driver.key(Qt::Key_Right);
        }
        QCOMPARE(driver.text("sentence"), "The knight from H1 reaches D4 and picks up the king.");
        QCOMPARE(driver.text("headline"), "Move 6 of 10");
        driver.key(Qt::Key_End);
        QCOMPARE(driver.text("headline"), "10 moves, meet at B5");
        QCOMPARE(driver.readouts(), "Moves so far: 10; Pieces gathered: 5/5");
        QCOMPARE(driver.state().outputPreview(), "10\n");
    }

    void piecesThatCannotGatherSayWhy() {
        ChessDriver driver("watch", separateLanes);
        QCOMPARE(driver.text("headline"), "They cannot gather");
        QVERIFY(driver.text("sentence").contains("A1") && driver.text("sentence").contains("H1"));
        QCOMPARE(driver.state().outputPreview(), "-1\n");
    }

    void theExampleIsPlayedToTheEnd_data() {
        QTest::addColumn<QString>("by");
        for (const char* by : {"dragging", "clicking", "keys"}) {
            QTest::newRow(by) << by;
        }
    }

    void theExampleIsPlayedToTheEnd() {
        QFETCH(QString, by);
        ChessDriver driver("watch");
        driver.key(Qt::Key_F3);
        for (const auto& [from, to] : tenMoves) {
            if (by == "dragging") {
                driver.dragPiece(from, to);
            } else if (by == "clicking") {
                driver.clickOn(from);
                driver.clickOn(to);
            } else {
                driver.enterOn(from);
                driver.enterOn(to);
            }
        }
        QCOMPARE(driver.text("headline"), "Done in 10 moves");
        QCOMPARE(driver.readouts(), "Moves made: 10; Still needed: 0; Wasted: 0");
    }

    void anIllegalMoveIsRefusedWithItsRule() {
        ChessDriver driver("try", "8 8\nD 4\nB 3 H 8\n");
        driver.dragPiece("B3", "B4");
        QCOMPARE(driver.text("sentence"), "A knight jumps two squares one way and one square across.");

        driver.dragPiece("D4", "E6");
        QCOMPARE(driver.text("sentence"),
                 "The king jumps only by riding a knight that stands on his square.");

        driver.dragPiece("B3", "D4");
        driver.dragPiece("D4", "E6");
        driver.dragPiece("E6", "E7");
        QVERIFY(driver.text("sentence").startsWith("The king never dismounts"));
        QCOMPARE(driver.state().attempt.line().length(), 2);
    }

    void escapePutsThePieceBack() {
        ChessDriver driver("try");
        driver.enterOn("A3");
        driver.key(Qt::Key_Escape);
        driver.enterOn("B5");
        QCOMPARE(driver.text("sentence"), "Pick up the king or a knight first.");
    }

    void aSecondClickLeavesTheKingBehind() {
        ChessDriver driver("try", "8 8\nD 4\nD 4 H 8\n");
        driver.clickOn("D4");
        driver.clickOn("D4");
        driver.clickOn("E6");
        QVERIFY(driver.state().attempt.line().moveAt(0).gait == knights::Gait::Jump);
    }

    void aWastedMoveShowsItsCostAndCanBeUndone() {
        ChessDriver driver("try");
        driver.dragPiece("D4", "D3");
        QCOMPARE(driver.readouts(), "Moves made: 1; Still needed: 10; Wasted: 1");
        QCOMPARE(driver.text("sentence"), "The king walks from D4 to D3. That costs 1 extra move.");
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.readouts(), "Moves made: 0; Still needed: 10; Wasted: 0");
    }

    void enterPlaysEachHint() {
        ChessDriver driver("try", shortcutFails);
        for (int move = 0; move < 5; ++move) {
            for (int press = 0; press < 3; ++press) {
                driver.key(Qt::Key_H);
                QVERIFY(driver.text("sentence").contains("B3"));
            }
            driver.key(Qt::Key_Return);
        }
        QCOMPARE(driver.text("headline"), "Done in 5 moves");
    }

    void aHintSaysWhereThenWhyThenTheMove() {
        ChessDriver driver("try");
        driver.key(Qt::Key_H);
        QCOMPARE(driver.text("sentence"), "Look at B5, and at the knight on H1. Ask again to hear why.");
        driver.key(Qt::Key_H);
        QVERIFY(driver.text("sentence").startsWith("Meeting on B5 takes 10 moves from here; the next best"));
        QVERIFY(driver.text("sentence").endsWith("Mounting at D4, the king adds 0; on foot he would add 2."));
        driver.key(Qt::Key_H);
        QVERIFY(driver.text("sentence").startsWith("Jump from A3 to B5"));
    }

    void withoutAssistanceNothingIsGivenAway() {
        ChessDriver driver("try");
        driver.session().apply({driver.state().with([](ui::PuzzleState& next) { next.assisted = false; })});
        driver.dragPiece("D4", "D3");
        QCOMPARE(driver.readouts(), "Moves made: 1");
        QCOMPARE(driver.text("sentence"), "The king walks from D4 to D3.");
        QCOMPARE(driver.session().narration().stepLabel(1), "King D4 → D3");
        QVERIFY(driver.session().narration().finish() == ui::Finish::NotYet);
        driver.press("finish");
        QVERIFY(driver.session().narration().finish() == ui::Finish::Done);
    }

    void allThePiecesCanMoveTogether() {
        ChessDriver driver("watch");
        driver.press("together");
        QVERIFY(driver.session().narration().length() == 4);
        driver.key(Qt::Key_Right);
        driver.key(Qt::Key_Right);
        QCOMPARE(driver.readouts(), "Moves so far: 7; Pieces gathered: 2/5");
        driver.trigger("takeOver");
        QCOMPARE(driver.readouts(), "Moves made: 7; Still needed: 3; Wasted: 0");
    }

    void theSolutionIsTakenOverAndFinished() {
        ChessDriver driver("watch");
        driver.session().apply({.seekTo = 7});
        driver.trigger("takeOver");
        QCOMPARE(driver.readouts(), "Moves made: 7; Still needed: 3; Wasted: 0");
        driver.press("finish");
        QCOMPARE(driver.text("headline"), "Done in 10 moves");
    }

    void aMoveMadeAfterGoingBackStartsAVariation() {
        ChessDriver driver("try");
        driver.press("finish");
        driver.session().apply({.seekTo = 1});
        driver.dragPiece("H8", "G6");
        QCOMPARE(driver.state().attempt.line().length(), 2);
        QCOMPARE(driver.state().attempt.branches().front().line->length(), 10);
    }

    void theAnswerFollowsADragThatUndoesInOneStep() {
        ChessDriver driver("edit", "8 8\nA 1\nA 1\n");
        driver.click(driver.centreOf("A1"), Qt::RightButton);
        driver.clickOn("C2");
        QCOMPARE(driver.text("headline"), "1 move, meet at A1");
        QWidget& board = driver.find("board");
        QTest::mousePress(&board, Qt::LeftButton, {}, driver.centreOf("A1").toPoint());
        QTest::mouseMove(&board, driver.centreOf("C2").toPoint());
        driver.settle();
        QCOMPARE(driver.text("headline"), "0 moves, meet at C2");
        QTest::mouseMove(&board, driver.centreOf("H8").toPoint());
        QTest::mouseRelease(&board, Qt::LeftButton, {}, driver.centreOf("H8").toPoint());
        QCOMPARE(driver.pieces(), "8 8 H 8 C 2");
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.pieces(), "8 8 A 1 C 2");
        driver.dragPiece("C2", "F5");
        QCOMPARE(driver.pieces(), "8 8 A 1 F 5");
        driver.clickOn("F5");
        QCOMPARE(driver.pieces(), "8 8 A 1");
    }

    void theBoardIsEditedByKeysAlone() {
        ChessDriver driver("edit", "5 5\nA 1\nE 5\n");
        driver.enterOn("D5");
        driver.key(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(driver.text("sentence"), "No two knights start on one square.");
        driver.key(Qt::Key_Down, Qt::ShiftModifier);
        driver.key(Qt::Key_K);
        QCOMPARE(driver.pieces(), "5 5 D 4 E 5 D 4");
        driver.key(Qt::Key_Delete);
        driver.submit("rows", "3");
        QCOMPARE(driver.pieces(), "3 5 D 3");
        driver.press("fill");
        QCOMPARE(driver.state().board->knights.size(), 15U);
    }

    void aJumpBackDoesNotRetraceTheJumpThere() {
        const ui::GridLayout layout({8, 8}, QRectF(0, 0, 600, 600));
        const Cell here{3, 3};
        for (const Cell there : {Cell{4, 5}, Cell{5, 4}, Cell{1, 2}, Cell{4, 1}}) {
            const QLineF gap(ui::knights::Flight(layout, here, there).at(0.5),
                             ui::knights::Flight(layout, there, here).at(0.5));
            QVERIFY(gap.length() > layout.cellSide() / 5);
        }
    }

    void aKnightThatReturnsIsSaidToJumpBack() {
        ChessDriver driver("try");
        for (const char* square : {"A3", "B5", "B5", "A3"}) {
            driver.clickOn(square);
        }
        QCOMPARE(driver.text("sentence"),
                 "The knight from A3 jumps back to where it began. That costs 2 extra moves.");
    }

    void everyAttemptSurvivesSaving() {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const knights::Puzzle puzzle = knights::generate({9, 12}, static_cast<int>(seed % 14), seed);
            const knights::Timeline attempt = timelineOf(startOf(puzzle), *solve(puzzle).gathering);
            QVERIFY(ui::knights::attemptFrom(ui::knights::toJson(attempt), puzzle) == attempt);
        }
    }

    void aDamagedAttemptIsRefused() {
        const knights::Puzzle puzzle = *knights::readPuzzle(task::knightsInput);
        QVERIFY(ui::knights::attemptFrom({{"moves", "j0:0 w0:0"}}, puzzle));
        for (const char* moves :
             {"x0:0", "j:0", "j0", ":", "j4:0", "j-1:0", "w1:0", "j0:8", "j0:7", "r0:0"}) {
            QVERIFY2(!ui::knights::attemptFrom({{"moves", moves}}, puzzle), moves);
        }
        QVERIFY(!ui::knights::attemptFrom({{"moves", 3}}, puzzle));
    }
};

TRIPTYCH_TEST(KnightsWindowTest)

} // namespace triptych::tests

#include "knights_window_test.moc"
