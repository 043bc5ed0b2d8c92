#include "tests/support/test_registry.h"
#include "tests/ui/export/export_support.h"
#include "ui/document/session.h"
#include "ui/export/slide.h"

#include <QProcess>

namespace triptych::tests {

using namespace ui;

/// Runs the real program, with no display.
class ExportCommandTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_folder = ScratchFolder();
        m_folder.write("hanoi.txt", taskSnapshot("hanoi").state->input().toUtf8());
        m_folder.write("endless.txt", endlessSnapshot().state->input().toUtf8());
        m_folder.write("broken.txt", "1 3\nhnq\n");
    }

    void exportsTheStepAskedFor_data() { addPuzzleRows(); }

    void exportsTheStepAskedFor() {
        QFETCH(QString, puzzle);
        m_folder.write("in.txt", taskSnapshot(puzzle).state->input().toUtf8());
        QCOMPARE(run("in.txt --export out.PNG --step 4 --size 800x600 --theme dark"), 0);
        Session session(taskSnapshot(puzzle));
        session.waitUntilIdle();
        const auto differenceFromStep = [&](int step) {
            return shareThatDiffers(QImage(m_folder.filePath("out.PNG")),
                                    imageOf({{800, 600}, darkTheme()}, session, {step}), 0);
        };
        QVERIFY(differenceFromStep(4) < std::min(differenceFromStep(3), differenceFromStep(5)));
    }

    void suffixChoosesTheMaterial() {
        QCOMPARE(run("hanoi.txt --export a.gif --step 12 --to last --speed 25 --size 320x240"), 0);
        QCOMPARE(QImageReader(m_folder.filePath("a.gif")).imageCount(), 2);
        QCOMPARE(run("hanoi.txt --export a.pdf"), 0);
        QCOMPARE(pagesOfPdf(m_folder.read("a.pdf")), 3);
        QCOMPARE(run("--export b.pdf --worksheet 3 --puzzle hanoi --seed 5 --shape disks=2"), 0);
        QCOMPARE(pagesOfPdf(m_folder.read("b.pdf")), 2);
    }

    void lessonSceneBringsItsCaption() {
        const Lesson lesson{{taskSnapshot("knights"), {}, {{{"", "First"}}}},
                            {taskSnapshot("hanoi"), {}, {{{"", "Second"}}}}};
        m_folder.write("l.triptych", writeSavedWork({{}, lesson}));
        QCOMPARE(run("l.triptych --export a.svg --scene 2"), 0);
        const QByteArray svg = m_folder.read("a.svg");
        QVERIFY(svg.contains(">Second<") && svg.contains(puzzleKind("hanoi")->title().toUtf8()));
    }

    void puzzleMayComeFromStandardInput() {
        start("- --export a.svg --step last");
        m_process.write(taskSnapshot("hanoi").state->input().toUtf8());
        m_process.closeWriteChannel();
        QVERIFY(m_process.waitForFinished(patience));
        QVERIFY(m_folder.read("a.svg").contains(" 13 moves<"));
    }

    void helpAndVersionNeedNoDisplay() {
        QCOMPARE(run("--version"), 0);
        QVERIFY(m_process.readAllStandardOutput().startsWith("triptych "));
        QCOMPARE(run("--help"), 0);
        const QString english = QString::fromUtf8(m_process.readAllStandardOutput());
        QVERIFY(english.contains("--present") && english.contains("--export") &&
                english.contains("worksheet of"));
        QCOMPARE(run("--help --lang vi"), 0);
        QVERIFY(QString::fromUtf8(m_process.readAllStandardOutput()).contains("phiếu bài tập"));
    }

    void misuseIsExplained_data() {
        QTest::addColumn<QString>("explanation");
        const auto row = [](const char* arguments, const QString& explanation) {
            QTest::newRow(arguments) << explanation;
        };
        if (QSysInfo::kernelType() == "linux") {
            row("hanoi.txt", "no display");
        }
        row("hanoi.txt --exprot a.png", "exprot");
        row("hanoi.txt endless.txt --export a.png", "one argument too many");
        row("--export a.png", "FILE is missing");
        row("hanoi.txt --step 3", "--export");
        row("absent.txt --export a.png", "absent.txt");
        row("broken.txt --export a.png", "broken.txt:2:3:");
        row("hanoi.txt --export a.jpg", ".png, .svg, .gif, .pdf or .html");
        row("hanoi.txt --export nowhere/a.png", "no folder");
        row("hanoi.txt --export a.png --step 14", "the last is step 13");
        row("hanoi.txt --export a.png --step -1", "“-1”");
        row("hanoi.txt --export a.png --size big", "1280x720");
        row("hanoi.txt --export a.png --size 99999999999x500", "8192");
        row("hanoi.txt --export a.png --view side", "watch");
        row("hanoi.txt --export a.png --to 3", "--to does not apply");
        row("hanoi.txt --export a.png --scene 1", "no lesson");
        row("hanoi.txt --export a.gif --speed nan", "0.25");
        row("endless.txt --export a.gif", "at most 6000");
        row("hanoi.txt --export a.pdf --worksheet 2 --shape pegs=4", "disks");
        row("hanoi.txt --export a.pdf --worksheet 2 --shape disks=65", "64");
        row("--export a.pdf --worksheet 2", "--puzzle");
    }

    void misuseIsExplained() {
        QFETCH(QString, explanation);
        const QStringList before = filesIn(m_folder);
        QCOMPARE(run(QTest::currentDataTag()), 2);
        const QString errors = QString::fromUtf8(m_process.readAllStandardError());
        QVERIFY2(errors.contains(explanation), qPrintable(errors));
        QCOMPARE(m_process.readAllStandardOutput(), QByteArray());
        QCOMPARE(filesIn(m_folder), before);
    }

    void interruptionLeavesNoFile() {
        if (QSysInfo::kernelType() == "winnt") {
            QSKIP("There, terminate() only asks windows to close.");
        }
        const QStringList before = filesIn(m_folder);
        start("- --export a.gif --to 6000");
        // This is more than a pipe holds, so once it is written the program is reading, and handles signals.
        m_process.write(endlessSnapshot().state->input().toUtf8() + QByteArray(200'000, ' '));
        QTRY_COMPARE_WITH_TIMEOUT(m_process.bytesToWrite(), 0, patience);
        m_process.closeWriteChannel();
        QVERIFY(!m_process.waitForFinished(1000));
        m_process.terminate();
        QVERIFY(m_process.waitForFinished(patience));
        QCOMPARE(m_process.exitCode(), 130);
        QCOMPARE(filesIn(m_folder), before);
    }

private:
    static constexpr int patience = 120'000;

    void start(const QString& arguments) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(m_folder.path());
        m_process.start(QCoreApplication::applicationDirPath() + "/triptych",
                        ("--lang en " + arguments).split(u' '));
    }

    int run(const QString& arguments) {
        start(arguments);
        const bool ended =
            m_process.waitForFinished(patience) && m_process.exitStatus() == QProcess::NormalExit;
        return ended ? m_process.exitCode() : -1;
    }

    ScratchFolder m_folder;
    QProcess m_process;
};

TRIPTYCH_TEST(ExportCommandTest)

} // namespace triptych::tests

#include "export_command_test.moc"
