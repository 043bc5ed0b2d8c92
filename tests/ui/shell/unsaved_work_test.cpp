#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"
#include "tests/ui/window_driver.h"
#include "ui/document/opening.h"

#include <QApplication>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTest>

namespace triptych::tests {

class UnsavedWorkTest : public QObject {
    Q_OBJECT

    static qsizetype copiesIn(const ScratchFolder& folder) {
        return QDir(folder.path()).entryList({"*.triptych"}).size();
    }

    /// The window is destroyed without being closed, which is all that a kill leaves on disk.
    static void dieWithTower(const ScratchFolder& folder, const QString& tower) {
        const qsizetype before = copiesIn(folder);
        WindowDriver driver(folder.path());
        driver.trigger("show-hanoi");
        QVERIFY(driver.document().typeInput(tower).has_value());
        QTRY_COMPARE(copiesIn(folder), before + 1);
    }

    /// Presses that button in the next message box, and notes in `asked` that one opened.
    static void answerNextQuestion(QObject& asked, const QString& button) {
        QTimer::singleShot(0, &asked, [&asked, button] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                asked.setObjectName(box->text());
                const QList<QAbstractButton*> buttons = box->buttons();
                (*std::ranges::find_if(buttons, [&](const QAbstractButton* each) {
                    return each->text().contains(button);
                }))->click();
            }
        });
    }

private slots:
    void workOfAKilledWindowOutlivesLooksAtFiveFiles() {
        const ScratchFolder recovery;
        ScratchFolder files;
        dieWithTower(recovery, "1 2 xnxnx");
        for (int look = 1; look <= 5; ++look) {
            WindowDriver driver(recovery.path());
            driver.window().openFile(files.write("tower.txt", "1 3 " + QByteArray(look, 'h')));
            driver.key(Qt::Key_Right);
            QVERIFY(!driver.window().isWindowModified());
            QVERIFY(driver.window().close());
        }
        QCOMPARE(copiesIn(recovery), 1);
        WindowDriver driver(recovery.path());
        QCOMPARE(driver.session().kind().id(), "knights");
        driver.press("bringBack");
        QCOMPARE(driver.session().state().input(), "1 2\nxnxnx\n");
        QVERIFY(driver.window().isWindowModified());
    }

    void onlyTheChosenCopyIsDiscarded() {
        const ScratchFolder folder;
        dieWithTower(folder, "1 2 x");
        dieWithTower(folder, "1 2 xx");
        dieWithTower(folder, "1 2 xxx");
        WindowDriver driver(folder.path());
        QTimer::singleShot(0, this, [&driver] {
            auto& list = driver.find<QListWidget>("copies");
            list.setCurrentRow(1, QItemSelectionModel::ClearAndSelect);
            driver.find<QPushButton>("discardChosen").click();
            list.setCurrentRow(2, QItemSelectionModel::ClearAndSelect);
            driver.find<QPushButton>("bringBackChosen").click();
        });
        driver.find<QPushButton>("listLeft").click();
        QCOMPARE(driver.session().state().input(), "1 2\nx\n");
        ui::Document other;
        const std::vector<ui::Recovery::Copy> left = ui::Recovery(other, folder.path()).copies();
        QCOMPARE(left.size(), 1);
        QCOMPARE(ui::workFromFile(left[0].path)->firstSnapshot().state->input(), "1 2\nxxx\n");
    }

    void savingOrUndoingLeavesNothingToOffer() {
        const ScratchFolder folder;
        const ScratchFolder files;
        ui::Document document;
        ui::Recovery recovery(document, folder.path());
        const auto copiesNow = [&] { return recovery.keepNow() ? copiesIn(folder) : -1; };
        QVERIFY(document.typeInput("5 5 A1").has_value());
        QCOMPARE(copiesNow(), 1);
        QVERIFY(recovery.copies().empty());
        document.undoStack().undo();
        QCOMPARE(copiesNow(), 0);
        document.undoStack().redo();
        QCOMPARE(copiesNow(), 1);
        QVERIFY(document.save(files.filePath("mine.triptych")).has_value());
        QCOMPARE(copiesNow(), 0);
    }

    void anAttemptThatIsReplacedIsKept() {
        const ScratchFolder folder;
        WindowDriver driver(folder.path());
        driver.open("hanoi", "1 3\nhhh\n", "try");
        driver.type("1312");
        QVERIFY(driver.window().isWindowModified());
        driver.open("hanoi", "1 2\nx\n");
        QVERIFY(!driver.window().isWindowModified());
        QVERIFY(driver.window().close());

        ui::Document other;
        const ui::Recovery::Copy copy = ui::Recovery(other, folder.path()).copies().at(0);
        QVERIFY(!copy.wasLeftOpen);
        QVERIFY(!ui::workFromFile(copy.path)->firstSnapshot().state->saved().attempt.isEmpty());
    }

    void aCopyTooLargeToOpenIsReportedAndNotWritten() {
        const ScratchFolder folder;
        ui::Document document;
        ui::Recovery recovery(document, folder.path());
        const QSignalSpy failures(&recovery, &ui::Recovery::failed);
        ui::LessonScene scene{document.session().snapshot()};
        scene.caption.setText(QString(9 << 20, 'a'));
        document.setLesson({scene}, 0, "add");
        QVERIFY(!recovery.keepNow());
        QCOMPARE(failures.size(), 1);
        QCOMPARE(copiesIn(folder), 0);
    }

    void closingAsksAboutAnEditedBoard() {
        WindowDriver driver;
        QVERIFY(driver.document().typeInput("5 5 A1").has_value());
        driver.settle();
        QObject asked;
        answerNextQuestion(asked, "Cancel");
        QVERIFY(!driver.window().close());
        QVERIFY(asked.objectName().contains("Save it first?"));
    }

    void aChangedLessonIsAskedAboutOnce_data() {
        QTest::addColumn<QString>("action");
        for (const char* action : {"quit", "closeLesson", "lesson-hanoi"}) {
            QTest::newRow(action) << action;
        }
    }
    void aChangedLessonIsAskedAboutOnce() {
        QFETCH(const QString, action);
        WindowDriver driver;
        QVERIFY(driver.document().typeInput("5 5 A1").has_value());
        driver.trigger("addScene");
        QStringList questions;
        QTimer answering;
        answering.callOnTimeout([&questions] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                questions += box->text();
                box->button(QMessageBox::Discard)->click();
            }
        });
        answering.start();
        driver.trigger(action);
        QVERIFY(driver.window().isHidden() || driver.window().close());
        QCOMPARE(questions, QStringList{"The lesson has changed. Save it first?"});
    }

    void saveAsksBeforeReplacingAFileThatChanged() {
        ScratchFolder folder;
        WindowDriver driver;
        const QString path = folder.filePath("mine.triptych");
        QVERIFY(driver.document().save(path).has_value());
        QFile file(folder.write("mine.triptych", "a colleague's work"));
        QVERIFY(file.open(QIODevice::ReadWrite));
        file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFileDevice::FileModificationTime);
        file.close();

        QObject asked;
        answerNextQuestion(asked, "Cancel");
        driver.find<QAction>("save").trigger();
        QCOMPARE(folder.read("mine.triptych"), "a colleague's work");
        answerNextQuestion(asked, "Replace");
        driver.find<QAction>("save").trigger();
        QVERIFY(ui::workFromFile(path).has_value());
        QVERIFY(!driver.document().fileHasChanged());
    }
};

TRIPTYCH_TEST(UnsavedWorkTest)

} // namespace triptych::tests

#include "unsaved_work_test.moc"
