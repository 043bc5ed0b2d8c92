#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"
#include "tests/ui/window_driver.h"
#include "ui/document/opening.h"
#include "ui/puzzles/registry.h"
#include "ui/shell/panel/step_list.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>

namespace triptych::tests {

class WindowTest : public QObject {
    Q_OBJECT

    static void paste(WindowDriver& driver, const QString& text) {
        QApplication::clipboard()->setText(text);
        driver.key(Qt::Key_V, Qt::ControlModifier);
    }

private slots:
    void opensOnAWorkedExampleAndTheKeysStepThroughIt() {
        WindowDriver driver;
        QVERIFY(driver.text("detail").contains("10 moves, meet at B5"));
        QVERIFY(driver.step() == 0 && !driver.session().player().isMoving());
        const QString opening = driver.text("sentence");
        driver.key(Qt::Key_Right);
        driver.key(Qt::Key_Right);
        QCOMPARE(driver.find("stepField").property("text"), "2 / 10");
        QVERIFY(driver.text("sentence") != opening);
        driver.key(Qt::Key_End);
        driver.key(Qt::Key_Left);
        QVERIFY(driver.step() == 9);
        driver.key(Qt::Key_Home);
        QCOMPARE(driver.text("sentence"), opening);
        QTest::keyClick(&driver.find("board"), Qt::Key_Space);
        QTRY_VERIFY(driver.step() > 0);
        driver.press("playButton");
        QVERIFY(!driver.session().player().isMoving());
    }

    void eachPuzzleKeepsItsState() {
        WindowDriver driver;
        driver.press("stepForwardButton");
        driver.chooseTab("puzzles", 2);
        QCOMPARE(driver.text("detail"), "The shortest solution has 13 moves.");
        driver.press("lastButton");
        driver.chooseTab("modes", static_cast<int>(ui::Activity::Edit));
        driver.chooseTab("puzzles", 0);
        QVERIFY(driver.step() == 1);
        QCOMPARE(driver.find<QTabBar>("modes").tabText(driver.find<QTabBar>("modes").currentIndex()),
                 "Watch");
        driver.key(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(driver.find<QTabBar>("modes").currentIndex(), static_cast<int>(ui::Activity::Edit));
    }

    void anyStepOf64DisksCanBeTypedScrubbedToOrClicked() {
        WindowDriver driver;
        paste(driver, "1 3\n" + QString(64, 't'));
        const StepNumber far = *parseStepNumber("3433683820292512484657849089200");
        driver.key(Qt::Key_G, Qt::ControlModifier);
        driver.type("3433683820292512484657849089200\r");
        QVERIFY(driver.step() == far);

        QWidget* list = driver.find<ui::StepList>("steps").viewport();
        QTest::mouseClick(list, Qt::LeftButton, {}, {50, 5});
        QVERIFY(driver.step() < far && driver.step() > far - 40);

        QWidget& scrubber = driver.find("scrubber");
        QTest::mouseClick(&scrubber, Qt::LeftButton, {}, {scrubber.width() - 1, 5});
        QVERIFY(driver.step() == far + 80);

        driver.key(Qt::Key_G, Qt::ControlModifier);
        driver.type("1.5\r");
        QVERIFY(driver.text("sentence").startsWith("Type a step from 0 to 3,433,683"));
    }

    void theStepListLeavesNoStaleRowOnScreen() {
        WindowDriver driver;
        const auto& list = driver.find<ui::StepList>("steps");
        const auto isFresh = [&] {
            driver.settle();
            // A change of layout asks for a repaint, which takes one more round of events.
            QApplication::processEvents();
            const QRect box(list.viewport()->mapTo(&driver.window(), QPoint()), list.viewport()->size());
            const QPixmap shown = driver.window().screen()->grabWindow(driver.window().winId()).copy(box);
            return shown.toImage().convertToFormat(QImage::Format_RGB32) ==
                   driver.window().grab(box).toImage().convertToFormat(QImage::Format_RGB32);
        };
        for (const char* tower : {"1 3\nttttt", "1 2\nxnxnx"}) {
            paste(driver, tower);
            QVERIFY(isFresh());
            for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up}) {
                for (int press = 0; press < 24; ++press) {
                    driver.key(key);
                    QVERIFY(isFresh());
                }
                list.verticalScrollBar()->triggerAction(QAbstractSlider::SliderSingleStepAdd);
                QVERIFY(isFresh());
            }
            driver.key(Qt::Key_Home);
        }
    }

    void aDroppedFileIsRecognisedAndOpeningCanBeUndone() {
        ScratchFolder folder;
        WindowDriver driver;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder.write("bài 1.inp", "3\nR.R\n...\nG.G\n"))});
        // Qt 6.4 lacks the constructor that replaces this one.
        QT_IGNORE_DEPRECATIONS(
            QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &data, Qt::LeftButton, {});)
        QDropEvent drop({300, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&driver.window(), &enter);
        QApplication::sendEvent(&driver.window(), &drop);
        driver.settle();
        QCOMPARE(driver.find<QTabBar>("puzzles").currentIndex(), 1);
        QCOMPARE(driver.session().state().input(), "3\nR.R\n...\nG.G\n");
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.session().state().input(), "4\nR...\nG.G.\nR...\n..BB\n");
    }

    void aFileOfSeveralPuzzlesAsksWhichOne() {
        ScratchFolder folder;
        WindowDriver driver;
        const QString path = folder.write("set.txt", "2\nRR\nGG\n\n2\nRR\nG.\n\n3\nR.R\n...\nG.G\n");
        const auto openRow = [&](int row) {
            QTimer::singleShot(0, this, [&driver, row] {
                driver.find<QListWidget>("puzzleList").setCurrentRow(row);
                QTest::keyClick(&driver.find("puzzleList"), Qt::Key_Return);
            });
            driver.window().openFile(path);
        };
        openRow(2);
        QCOMPARE(driver.session().state().input(), "3\nR.R\n...\nG.G\n");
        openRow(1);
        QVERIFY2(driver.text("bannerText").contains("set.txt:7:"), qPrintable(driver.text("bannerText")));
    }

    void badFilesGetAMessageAndLeaveTheWorkAlone() {
        ScratchFolder folder;
        WindowDriver driver;
        driver.key(Qt::Key_Right);
        const QByteArray before = ui::writeSavedWork(driver.document().work());
        // A name must not be taken for markup. Windows allows no < in one.
        const QString markup = QDir::separator() == u'/' ? "<b>" : "&lt;";
        for (const QString& path : {folder.path(), folder.filePath("missing"),
                                    folder.write("binary", QByteArray("PK\3\4\0\0\0\1", 8)),
                                    folder.write(markup + "cut.triptych", "{\"format\":"),
                                    folder.write("wide.txt", "8 3\nD 4\n")}) {
            driver.window().openFile(path);
            QVERIFY2(driver.text("bannerText").contains(QDir::toNativeSeparators(path)),
                     qPrintable(driver.text("bannerText")));
            QCOMPARE(ui::writeSavedWork(driver.document().work()), before);
        }
        QVERIFY(driver.text("bannerText").contains("wide.txt:2:1: "));
    }

    void typingAndTheBoardAreTwoViewsOfOnePuzzle() {
        WindowDriver driver;
        driver.key(Qt::Key_3, Qt::ControlModifier);
        driver.key(Qt::Key_F8);
        auto& input = driver.find<QPlainTextEdit>("input");
        input.setFocus();
        driver.key(Qt::Key_A, Qt::ControlModifier);
        driver.type("1 2  xxxxx");
        QCOMPARE(input.toPlainText(), "1 2  xxxxx");
        QCOMPARE(driver.text("detail"), "The shortest solution has 119 moves.");
        QVERIFY(driver.find<QPlainTextEdit>("output").toPlainText().startsWith("1. 1-> 2\n"));

        driver.type("q");
        QVERIFY2(driver.text("inputError").startsWith("Line 1, column 11"),
                 qPrintable(driver.text("inputError")));
        QVERIFY(!input.extraSelections().isEmpty());
        QCOMPARE(driver.text("detail"), "The shortest solution has 119 moves.");

        driver.trigger("undo");
        QCOMPARE(input.toPlainText(), "1 3\nhnt\n");
        QCOMPARE(driver.text("inputError"), QString());
        driver.press("copyOutputButton");
        QVERIFY(QApplication::clipboard()->text().endsWith("13. 2-> 3\n"));
    }

    void takingOverKeepsTheStepsSoFar() {
        WindowDriver driver;
        driver.session().player().seek(4);
        driver.press("takeOverButton");
        QCOMPARE(driver.readouts(), "Moves made: 4; Still needed: 6; Wasted: 0");
        driver.key(Qt::Key_F);
        QCOMPARE(driver.text("headline"), "Done in 10 moves");
    }

    void movesMadeFasterThanTheyAreAnimatedAreAllKept() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhhh\n", "try");
        driver.type("13123213");
        QCOMPARE(driver.readouts(), "Moves made: 4; Still needed: 3; Wasted: 0");
    }

    void theKeysNeverReachAHiddenTab() {
        WindowDriver driver;
        driver.find("modes").setFocus();
        driver.key(Qt::Key_Left);
        QCOMPARE(driver.session().viewId(), "watch");
        driver.key(Qt::Key_F9);
        driver.find("panelTabs").setFocus();
        driver.key(Qt::Key_Right);
        QVERIFY(driver.find("rules").isVisible() && !driver.find("scenes").isVisible());
    }

    void zoomingEnlargesAboutThePointerAndFitRestores() {
        WindowDriver driver;
        const QRectF whole = driver.canvas().area;
        driver.trigger("zoomIn");
        QVERIFY(driver.canvas().area.width() > whole.width() * 1.3);
        QVERIFY((driver.canvas().area.center() - whole.center()).manhattanLength() <= 2);
        const QPointF corner = driver.canvas().area.topLeft();
        driver.drag({{300, 300}, {330, 310}});
        QCOMPARE(driver.canvas().area.topLeft(), corner + QPointF(30, 10));
        driver.trigger("fit");
        QCOMPARE(driver.canvas().area, whole);
    }

    void switchingPuzzleInMidDragLetsGoOfTheDisk() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhhh\n", "try");
        QWidget& board = driver.find("board");
        const QImage untouched = board.grab().toImage();
        QTest::mousePress(&board, Qt::LeftButton, {}, {board.width() / 6, board.height() * 2 / 3});
        QTest::mouseMove(&board, {board.width() / 2, board.height() / 3});
        QVERIFY(board.grab().toImage() != untouched);
        driver.trigger("show-links");
        QTest::mouseRelease(&board, Qt::LeftButton, {}, {-5, -5});
        driver.trigger("show-hanoi");
        QCOMPARE(board.grab().toImage(), untouched);
    }

    void textWithAnErrorOutlivesALookAtAnotherPuzzle() {
        WindowDriver driver;
        driver.key(Qt::Key_F8);
        auto& input = driver.find<QPlainTextEdit>("input");
        input.setPlainText("8 8 D 44");
        driver.trigger("show-hanoi");
        QCOMPARE(input.toPlainText(), "1 3\nhnt\n");
        driver.trigger("show-knights");
        QCOMPARE(input.toPlainText(), "8 8 D 44");
        QVERIFY(driver.text("inputError").startsWith("Line 1"));
    }

    void openingAnotherPuzzleInMidSolveDropsTheStaleAnswer() {
        WindowDriver driver;
        const ui::PuzzleKind& links = *ui::puzzleKind("links");
        driver.document().open(ui::snapshotOf(links, links.examples().back()), "open");
        QVERIFY(driver.session().isBusy());
        driver.open("links", "2\nRR\nGG\n");
        QTest::qWait(100);
        QVERIFY(driver.session().player().length() == 2);
        QVERIFY(driver.find<QAction>("play").isEnabled());
    }
};

TRIPTYCH_TEST(WindowTest)

} // namespace triptych::tests

#include "window_test.moc"
