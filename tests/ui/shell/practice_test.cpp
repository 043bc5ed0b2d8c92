#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"
#include "tests/ui/window_driver.h"
#include "ui/common/running/student_program.h"
#include "ui/puzzles/registry.h"
#include "ui/shell/levels/level_bar.h"
#include "ui/shell/levels/level_progress.h"
#include "ui/shell/panel/step_list.h"

#include <QPlainTextEdit>
#include <QSettings>
#include <QTest>

namespace triptych::tests {

class PracticeTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

private slots:
    void cleanup() { QSettings().clear(); }

    void aFinishedLevelIsRecordedAndOffersTheNext() {
        WindowDriver driver;
        const ui::PuzzleKind& hanoi = *ui::puzzleKind("hanoi");
        driver.find<ui::LevelBar>("levelBar").openLevel(hanoi, 0);
        QTRY_VERIFY(driver.text("levelBarText").startsWith("Level 1 of"));
        QVERIFY(!driver.session().state().assisted);
        const QStringList move = driver.session().state().input().split(u'\n').first().split(u' ');
        driver.type(move.join(QString()));
        QVERIFY(ui::levelProgress(hanoi, 0) == ui::Finish::Best);
        driver.press("nextLevel");
        QTRY_VERIFY(driver.text("levelBarText").startsWith("Level 2 of"));
        driver.press("finish");
        QVERIFY(ui::levelProgress(hanoi, 1) == ui::Finish::Done);
        ui::clearLevelProgress();
        QVERIFY(ui::levelProgress(hanoi, 0) == ui::Finish::NotYet);
    }

    void variationsAreSwitchedPromotedAndDeletedInTheStepList() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhh\n", "try");
        driver.type("121323");
        auto& list = driver.find<ui::StepList>("steps");
        QVERIFY(!list.isVisible());
        driver.session().player().seek(0);
        driver.type("13");
        QVERIFY(list.isVisible() && driver.session().player().length() == 1);
        driver.press("promoteLine");
        QCOMPARE(driver.session().state().variations().at(0).index, 1);

        // The row under "Start".
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {20, list.fontMetrics().height() * 2});
        QVERIFY(driver.step() == 3);
        driver.press("deleteLine");
        QVERIFY(driver.step() == 1 && driver.session().state().variations().empty());
        driver.trigger("undo");
        QCOMPARE(driver.session().state().variations().size(), 1);
    }

    void aProgramRunsOnlyWhenAskedAndItsFailureOpensBesideARightAnswer() {
        if (!ui::platformConfines() || !ui::checkConfinement()) {
            QSKIP("Without a sandbox, the window would stop to ask.");
        }
        ScratchFolder folder;
        WindowDriver driver;
        driver.window().openFile(folder.write("hanoi.py", "def f(:\n"));
        QVERIFY(driver.text("programStatus").contains("press Run"));
        driver.press("runProgramButton");
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("programStatus"), "Does not compile.", patience);
        QWidget& report = driver.find("programReport");
        QVERIFY(report.findChild<QPlainTextEdit*>()->toPlainText().contains("SyntaxError"));
        report.close();

        folder.write("hanoi.py",
                     "def move(n, a, b):\n"
                     "    if n: move(n - 1, a, 6 - a - b); print(a, b); move(n - 1, 6 - a - b, b)\n"
                     "a, b = map(int, input().split())\n"
                     "move(len(input().strip()), a, b)\n");
        driver.trigger("runProgram");
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("seeWhy").isVisible(), patience);
        QVERIFY(driver.text("programStatus").contains("colour"));
        QVERIFY(driver.session().mode() == ui::Mode::Review && driver.document().beside());
        QCOMPARE(driver.session().state().input().size(), QString("1 3\nt\n").size());
        driver.press("seeWhy");
        QVERIFY(driver.session().view().code && !driver.document().beside());
    }
};

TRIPTYCH_TEST(PracticeTest)

} // namespace triptych::tests

#include "practice_test.moc"
