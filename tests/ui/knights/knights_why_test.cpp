#include "core/knights/generator.h"
#include "tests/support/test_registry.h"
#include "tests/ui/knights/chess_driver.h"
#include "ui/puzzles/knights/words.h"

namespace triptych::tests {

/// The Why views, the questions and the review.
class KnightsWhyTest : public QObject {
    Q_OBJECT

private slots:
    void everyDetourIsSummedAndTheLeastIsTaken() {
        ChessDriver driver("detour");
        QVERIFY(driver.session().narration().length() == 4 * 64 + 2);
        driver.key(Qt::Key_Right);
        driver.clickOn("D4");
        QCOMPARE(driver.text("sentence"),
                 "If the knight from A3 picks the king up at D4, that adds 2 moves.");
        driver.key(Qt::Key_End);
        QCOMPARE(driver.text("headline"), "Too slow for the task");
        driver.key(Qt::Key_Left);
        QCOMPARE(driver.text("sentence"),
                 "The least is the detour of the knight from H1 through D4, so the king adds 0 moves.");
    }

    void theSearchStartsFromTheKnightClicked() {
        ChessDriver driver("search");
        driver.clickOn("H1");
        driver.key(Qt::Key_Right);
        driver.key(Qt::Key_Right);
        QCOMPARE(driver.text("sentence"), "From H1, label 2 new squares with 1, at the back of the queue.");
        driver.key(Qt::Key_End);
        QCOMPARE(driver.readouts(), "Labelled: 64; In the queue: 0");
        driver.key(Qt::Key_N);
        QCOMPARE(driver.text("headline"), "Jumps from H8");
    }

    void theTablesEndInTheSolversAnswer_data() {
        QTest::addColumn<QString>("input");
        for (const auto& [side, count] :
             {std::pair(1, 0), std::pair(3, 5), std::pair(9, 4), std::pair(70, 300)}) {
            QTest::addRow("%d knights", count)
                << QString::fromStdString(writePuzzle(knights::generate({side, side}, count, 5)));
        }
    }

    void theTablesEndInTheSolversAnswer() {
        QFETCH(QString, input);
        ChessDriver driver("heat", input);
        driver.key(Qt::Key_End);
        const knights::Gathering& answer = *driver.state().plan().gathering();
        QCOMPARE(driver.text("headline"), driver.state().result().title);
        QVERIFY(driver.text("sentence").contains(ui::knights::nameOf(answer.meeting)));
        QVERIFY(driver.text("sentence").contains(ui::knights::Words::moves(answer.moves)));
    }

    void theRuleOfRidingCanBeSwitched() {
        ChessDriver driver("heat");
        driver.press("ride");
        QVERIFY(driver.text("headline").startsWith("11 moves"));
        driver.open("knights", shortcutFails, "heat");
        driver.press("nearby");
        QVERIFY(driver.text("headline").startsWith("6 moves"));
        QCOMPARE(driver.text("detail"), "This is with the shortcut. The true best is 5 moves.");
    }

    void anySquareShowsItsOwnGathering() {
        ChessDriver driver("heat");
        driver.clickOn("D4");
        QCOMPARE(driver.text("sentence"), "The knights need 12 moves to reach D4, and the king adds none.");
        QVERIFY(driver.session().narration().length() == 12);
        driver.submit("square", "b 5");
        QCOMPARE(driver.text("detail"), "In the end: 10 moves, meet at B5. No square is cheaper.");
        driver.submit("square", "J9");
        QCOMPARE(driver.text("sentence"), "Type a square from A1 to H8.");
        driver.open("knights", separateLanes, "square");
        driver.clickOn("C2");
        QCOMPARE(driver.text("sentence"), "The knight on H1 can never reach C2.");
    }

    void anyBestSquareIsARightPrediction() {
        ChessDriver driver("predict-square", "3 3\nB 2\nA 1 C 1 A 3 C 3\n");
        QCOMPARE(driver.text("headline"), "Where should they meet?");
        driver.enterOn("C2");
        driver.press("reveal");
        QCOMPARE(driver.text("detail"), "C2 is right: no square is cheaper.");
        driver.open("knights", task::knightsInput, "predict-square");
        driver.clickOn("D4");
        driver.press("reveal");
        QCOMPARE(driver.text("detail"), "Your square, D4, takes 2 more.");
    }

    void theNumberOfMovesIsPredicted() {
        ChessDriver driver("predict-count");
        driver.submit("guess", "11");
        QCOMPARE(driver.text("headline"), "10 moves");
        QCOMPARE(driver.text("detail"), "You said 11, which is 1 too many.");
    }

    void aStudentsMistakeIsRecognised_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("headline");
        QTest::addColumn<QString>("sentence");
        const char* longWalk = "16 16\nK 15\nB 1 B 4 D 6\n";
        QTest::newRow("right") << task::knightsInput << QByteArray("10") << "Score 1 of 1"
                               << "The knights need";
        QTest::newRow("unreadable") << task::knightsInput << QByteArray("ten") << "Score 0 of 1"
                                    << "The knights need";
        QTest::newRow("no ride") << longWalk << QByteArray("15") << "Score 0 of 1" << "could not ride";
        QTest::newRow("shortcut") << longWalk << QByteArray("14") << "Score 0 of 1" << "within two steps";
        QTest::newRow("either") << shortcutFails << QByteArray("6") << "Score 0 of 1" << "two mistakes";
    }

    void aStudentsMistakeIsRecognised() {
        QFETCH(QString, input);
        QFETCH(QByteArray, answer);
        QFETCH(QString, sentence);
        WindowDriver driver;
        driver.document().open(ui::readSnapshot("knights", {input}).value().reviewing({answer}), "mark");
        driver.settle();
        QTEST(driver.text("headline"), "headline");
        QVERIFY(driver.text("sentence").contains(sentence));
        QCOMPARE(driver.text("sentence").contains("may be chance"), sentence != "The knights need");
    }
};

TRIPTYCH_TEST(KnightsWhyTest)

} // namespace triptych::tests

#include "knights_why_test.moc"
