#include "tests/support/test_registry.h"
#include "tests/ui/shell/painted_text.h"
#include "tests/ui/window_driver.h"
#include "ui/common/wording/language.h"
#include "ui/puzzles/hanoi/views/board_view.h"
#include "ui/puzzles/hanoi/why/graph_model.h"

#include <QTest>

#include <algorithm>

namespace triptych::tests {

class HanoiWindowTest : public QObject {
    Q_OBJECT

    static QStringList taskMoves() { return QString("12 13 23 12 31 32 13 21 31 23 12 13 23").split(u' '); }

    static ui::hanoi::PegLayout pegsIn(WindowDriver& driver) {
        return dynamic_cast<ui::hanoi::BoardModel&>(*driver.session().view().model).layoutIn(driver.canvas());
    }

    static QPointF pegPoint(WindowDriver& driver, QChar digit) {
        return pegsIn(driver).rod(digit.digitValue() - 1).center();
    }

    static QString inputOf(WindowDriver& driver) { return driver.session().state().input().simplified(); }

    static void presentLessonOnProjector(WindowDriver& driver) {
        driver.trigger("lesson-hanoi");
        driver.trigger("present");
        driver.window().setWindowState(Qt::WindowNoState);
        driver.window().resize(1024, 768);
    }

private slots:
    void cleanup() { ui::setLanguage(ui::Language::English); }

    void theTaskExampleIsPlayedByDraggingAndClicking() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhnt", "try");
        for (const QString& move : taskMoves()) {
            if (driver.step() % 2 == 0) {
                driver.drag({pegPoint(driver, move[0]), pegPoint(driver, move[1])});
            } else {
                driver.click(pegPoint(driver, move[0]));
                driver.click(pegPoint(driver, move[1]));
            }
            QVERIFY2(driver.text("sentence").endsWith("A best move."), qPrintable(driver.text("sentence")));
        }
        QCOMPARE(driver.text("headline"), "Done in 13 moves");
    }

    void theLessonsDisksAreThickEnoughForTheirNumbersOnAProjector() {
        ui::setLanguage(ui::Language::Vietnamese);
        WindowDriver driver;
        presentLessonOnProjector(driver);
        const ui::Lesson lesson = driver.document().lesson();
        for (int place = 0; place < std::ssize(lesson); ++place) {
            driver.document().showLessonScene(place);
            driver.settle();
            const auto* model = dynamic_cast<ui::hanoi::BoardModel*>(driver.session().view().model.get());
            if (!lesson[place].isCard() && model->state().disks() <= 5) {
                QVERIFY2(pegsIn(driver).thickness() >= 18, qPrintable(driver.text("caption")));
            }
        }
    }

    void theLegendsChartHasRoomForTheAgeOfTheUniverse() {
        WindowDriver driver;
        presentLessonOnProjector(driver);
        driver.document().showLessonScene(13);
        driver.settle();
        QCOMPARE(
            std::ranges::count(textOnShow(driver), QStringLiteral("age of the universe"), &PaintedText::text),
            1);
    }

    void theTaskExampleIsPlayedByTypingPegs() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhnt");
        driver.key(Qt::Key_F3);
        driver.type(taskMoves().join(QString()));
        QCOMPARE(driver.text("headline"), "Done in 13 moves");
    }

    void theTaskExampleIsPlayedByArrowsAndEnter() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhnt", "try");
        QChar cursor = u'1';
        for (const QChar peg : taskMoves().join(QString())) {
            for (int presses = std::abs(peg.digitValue() - cursor.digitValue()); presses > 0; --presses) {
                driver.key(peg > cursor ? Qt::Key_Right : Qt::Key_Left);
            }
            cursor = peg;
            driver.key(Qt::Key_Return);
        }
        QCOMPARE(driver.text("headline"), "Done in 13 moves");
    }

    void anIllegalMoveIsRefusedWithItsRule() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhnt", "try");
        driver.type("1312");
        QCOMPARE(driver.text("sentence"), "A brown disk moves only anticlockwise: 1 to 3.");
        driver.type("13");
        QVERIFY(driver.text("sentence").startsWith("A disk never goes onto a smaller one"));
        QCOMPARE(driver.readouts(), "Moves made: 1; Still needed: 13; Wasted: 1");
    }

    void threeHintsSayWhereWhyAndWhatAndFinishPlaysTheRest() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhnt", "try");
        driver.type("13");
        driver.press("hint");
        QVERIFY(driver.text("sentence").startsWith("Look at disk 3"));
        driver.press("hint");
        QCOMPARE(driver.text("sentence"),
                 "Disk 3 must stop on peg 2, since a white disk moves only to a neighbouring peg. "
                 "So all smaller disks must gather on peg 3, and disk 2 is the largest that is not there.");
        driver.press("hint");
        QCOMPARE(driver.text("sentence"),
                 "Disk 1 goes from peg 3 to peg 2, clearing the way for disk 2 to go to peg 3.");
        driver.press("finish");
        QCOMPARE(driver.text("headline"), "Done in 14 moves");
    }

    void sixtyFourDisksCanBeFinishedFromHere() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\n" + QString(64, 'h'), "try");
        driver.type("13");
        driver.press("finish");
        QCOMPARE(toDecimal(driver.step()), "18446744073709551616");
        QVERIFY(driver.text("detail").contains("you took 1 more"));
    }

    void aMoveFromAnEarlierStepStartsAVariationAndCanBeUndone() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhnt", "try");
        driver.type("121323");
        driver.key(Qt::Key_Home);
        driver.type("13");
        QCOMPARE(driver.session().narration().length(), 1);
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.readouts(), "Moves made: 3; Still needed: 10; Wasted: 0");
    }

    void editingByMouseRecoloursAndArranges() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhnt", "edit");
        const QPointF largest = pegsIn(driver).diskOn(0, 0, 2).center();
        driver.click(largest);
        QCOMPARE(inputOf(driver), "1 3 hnh");
        QCOMPARE(driver.text("headline"), "11 moves");
        driver.click(largest, Qt::RightButton);
        driver.drag({largest, pegPoint(driver, u'2'), pegPoint(driver, u'3')});
        QCOMPARE(inputOf(driver), "113 3 hnt");
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(inputOf(driver), "1 3 hnt");
    }

    void editingByKeysAddsRecoloursMovesAndRemoves() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhnt", "edit");
        for (const Qt::Key key : {Qt::Key_Plus, Qt::Key_Down, Qt::Key_Down, Qt::Key_X, Qt::Key_Right}) {
            driver.key(key);
        }
        QCOMPARE(inputOf(driver), "1211 3 hxtt");
        for (int presses = 0; presses < 4; ++presses) {
            driver.key(Qt::Key_Delete);
        }
        QCOMPARE(inputOf(driver), "1 3 h");
        QCOMPARE(driver.text("sentence"), "A puzzle needs at least one disk.");
    }

    void theRecursionIsSteppedIntoOverAndOut() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhnt", "recursion");
        driver.press("into");
        driver.press("into");
        QVERIFY(driver.text("sentence")
                    .startsWith(
                        "tower(2, 1, 3): a brown disk moves only anticlockwise, so disk 2 may go straight"));
        driver.press("over");
        QVERIFY(driver.text("sentence").startsWith("tower(2, 1, 3) returns after 3 moves"));
        driver.press("out");
        QVERIFY(driver.text("sentence").startsWith("tower(3, 1, 3) returns after 13 moves"));
    }

    void theCallTreeIsOpenedAndEnteredByKeys() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhnt", "recursion");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return}) {
            driver.key(key);
        }
        QVERIFY2(driver.text("sentence").startsWith("Disk 2 goes from peg 1 to peg 3"),
                 qPrintable(driver.text("sentence")));
    }

    void clickingANodeOfTheGraphGoesThere() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhhh", "graph");
        const auto clickNode = [&driver](const triptych::hanoi::Position& position) {
            const auto& model = dynamic_cast<ui::hanoi::GraphModel&>(*driver.session().view().model);
            driver.click(model.graphIn(driver.canvas("figure")).pointOf(model.graph->indexOf(position)),
                         Qt::LeftButton, "figure");
        };
        clickNode({1, 1, 0});
        QCOMPARE(driver.step(), 3);
        clickNode({0, 0, 1});
        QVERIFY(driver.text("detail").endsWith("the shortest way has 4 moves."));
        driver.press("back");
        QCOMPARE(driver.text("detail"), "The shortest solution has 7 moves.");
    }
};

TRIPTYCH_TEST(HanoiWindowTest)

} // namespace triptych::tests

#include "hanoi_window_test.moc"
