#include "core/common/limits.h"
#include "tests/cli/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"
#include "ui/common/files/reading.h"
#include "ui/common/files/saving.h"
#include "ui/common/marking/csv.h"

#include <QTest>

#include <iterator>

namespace triptych::tests {

/// Reading, saving and marking, which the window shares with the command line.
class CliFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aFileAtTheLimitIsReadAndOneByteMoreIsNot() {
        ScratchFolder folder;
        const QByteArray largest(maxFileBytes, '.');
        QCOMPARE(ui::readFile(folder.write("largest", largest)).value_or("").size(), maxFileBytes);
        const auto tooLarge = ui::readFile(folder.write("larger", largest + '.'));
        QVERIFY(!tooLarge && tooLarge.error().contains("8 MB"));
    }

    void anAnswerIsStreamedPastTheLimitUntilStopped() {
        ScratchFolder folder;
        const QString path = folder.write("bài làm.out", QByteArray(maxFileBytes + 3, 'x'));
        const auto length = [](std::istream& stream) {
            return static_cast<std::size_t>(std::distance(std::istreambuf_iterator<char>(stream), {}));
        };
        QCOMPARE(length(*ui::streamFile(path).value()), maxFileBytes + 3);

        std::stop_source stop;
        const auto stream = ui::streamFile(path, stop.get_token());
        stop.request_stop();
        QCOMPARE(length(*stream.value()), std::size_t{0});
    }

    void aCancelledSaveLeavesTheOldFileAndNothingElse() {
        const ScratchFolder folder;
        QVERIFY(ui::saveFile(folder.filePath("work"), "old"));
        const auto end = ui::saveStreamed(folder.filePath("work"), [](QIODevice& device) {
            device.write(QByteArray(100'000, 'n'));
            return false;
        });
        QVERIFY(end == ui::SaveEnd::Cancelled);
        QCOMPARE(folder.read("work"), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"work"});
    }

    void aFailedSaveSaysWhy() {
        const ScratchFolder folder;
        const auto nowhere = ui::saveFile(folder.filePath("gone/work"), "new");
        QVERIFY(!nowhere && nowhere.error().contains("there is no folder"));
        const auto overFolder = ui::saveFile(folder.path(), "new");
        QVERIFY(!overFolder && overFolder.error().contains("name of a folder"));
    }

#ifdef Q_OS_LINUX
    void aSaveThatRunsOutOfRoomLosesNothing() {
        ScratchFolder folder;
        folder.write("tests/a.inp", task::knightsInput);
        for (int student = 0; student < 100; ++student) {
            folder.write(QStringLiteral("class/%1/a.out").arg(student), "10");
        }
        folder.write("scores.csv", "old");
        const Ended ended = runShell(
            R"(trap '' XFSZ; ulimit -f 1; "$CLI" mark tests class --output scores.csv)", {}, folder.path());
        QVERIFY2(ended.err.contains("was not saved (File too large)"), qPrintable(ended.err));
        QCOMPARE(ended.code, 2);
        QCOMPARE(folder.read("scores.csv"), "old");
    }

    void aStudentWhoseNameCannotBeDecodedIsLeftOutAloud() {
        ScratchFolder folder;
        folder.write("tests/a.inp", task::knightsInput);
        folder.write("class/An/a.out", "10");
        const Ended ended =
            runShell(R"sh(name=class/$(printf 'L\352'); mkdir $name; "$CLI" mark tests class; rmdir $name)sh",
                     {}, folder.path());
        QVERIFY2(ended.err.contains("is not in UTF-8"), qPrintable(ended.err));
        QVERIFY(ended.out.contains("\r\nAn,1.000000,"));
    }
#endif

    void markingMatchesNamesLooselyAndStopsForNothing() {
        ScratchFolder folder;
        folder.write("tests/Bài2.INP", task::linksInput);
        folder.write("tests/Bài2.out", task::linksFull);
        folder.write("tests/bài10.in", task::hanoiInput);
        folder.write("tests/camelot.txt", task::knightsInput);
        const auto decomposed = [](const QString& name) {
            return name.normalized(QString::NormalizationForm_D);
        };
        folder.write(decomposed("class/Ánh/BÀI2.OUT"), task::linksFull);
        folder.write(decomposed("class/Ánh/bài10.txt"), task::hanoiOutput);
        folder.write(decomposed("class/Ánh/camelot.out"), "10");
        folder.write(decomposed("class/Ánh/camelot.txt"), "my notes");
        folder.write("class/Bình/bài2.out", task::linksPartial);
        folder.write("class/Bình/bài10.out/a folder", "");
        folder.write("class/__MACOSX/junk", "");

        const Ended ended = runCli("mark tests class", {}, folder.path());
        QCOMPARE(ended.code, 0);
        const QStringList rows = ended.out.split("\r\n", Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0],
                 QChar(QChar::ByteOrderMark) +
                     QString("Student,Bài2,bài10,camelot,Total,Reason: Bài2,Reason: bài10,Reason: camelot"));
        QCOMPARE(rows[1], "Ánh,2.000000,1.000000,1.000000,4.000000,,,");
        QVERIFY2(rows[2].startsWith("Bình,1.312500,0.000000,0.000000,1.312500,"), qPrintable(rows[2]));
        QVERIFY(rows[2].contains("is a folder"));
        QVERIFY(rows[2].endsWith("There is no answer: neither camelot.out nor camelot.txt."));

        QCOMPARE(runCli("mark tests class --output scores.csv", {}, folder.path()).out, "");
        QCOMPARE(folder.read("scores.csv"), ended.out.toUtf8());
    }

    void anUnusableInputIsLeftOutAloud() {
        ScratchFolder folder;
        folder.write("tests/a.inp", task::knightsInput);
        folder.write("tests/a.txt", "10");
        folder.write("tests/b.inp", "1 3\nhnq\n");
        folder.write("An/a.out", "10");
        const Ended ended = runCli("mark tests An", {}, folder.path());
        QVERIFY2(ended.out.endsWith("\r\nAn,1.000000,1.000000,\r\n"), qPrintable(ended.out));
        QVERIFY2(ended.err.contains("“a.txt”") && ended.err.contains("b.inp:2:3: "), qPrintable(ended.err));
        QCOMPARE(ended.code, 1);
    }

    void namesStayTextInASpreadsheet_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("field");
        QTest::newRow("accents") << "Nguyễn Văn A" << "Nguyễn Văn A";
        QTest::newRow("formula") << "=1+1" << "'=1+1";
        QTest::newRow("plus") << "+84" << "'+84";
        QTest::newRow("minus") << "-A1" << "'-A1";
        QTest::newRow("at") << "@SUM(A1)" << "'@SUM(A1)";
        QTest::newRow("after a tab") << "\t=1" << "\"'\t=1\"";
        QTest::newRow("after a semicolon") << "An;=1" << "\"An;=1\"";
        QTest::newRow("comma and quotes") << R"(Lê, "Tí")" << R"("Lê, ""Tí""")";
    }

    void namesStayTextInASpreadsheet() {
        QFETCH(const QString, name);
        QFETCH(const QString, field);
        const QString csv = ui::toCsv(
            {.tests = {{name, 1}}, .students = {{name, {{{ui::TestVerdict::WrongAnswer, 0, name}}}}}});
        QVERIFY2(csv.contains("Student," + field + ",Total,"), qPrintable(csv));
        QVERIFY2(csv.endsWith("\r\n" + field + ",0.000000,0.000000," + field + "\r\n"), qPrintable(csv));
    }

    void aTiedScoreRoundsAsPrintfDoes() { QCOMPARE(ui::scoreText(0.0703125), "0.070312"); }
};

TRIPTYCH_TEST(CliFilesTest)

} // namespace triptych::tests

#include "cli_files_test.moc"
