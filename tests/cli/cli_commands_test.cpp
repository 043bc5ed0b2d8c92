#include "tests/cli/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

namespace triptych::tests {

class CliCommandsTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Ended run(const QString& line, const QByteArray& input = {}) const {
        return runCli(line, input, m_folder.path());
    }

    ScratchFolder m_folder;

private slots:
    void initTestCase() {
        m_folder.write("knights.txt", task::knightsInput);
        m_folder.write("links.txt", task::linksInput);
        m_folder.write("hanoi.txt", task::hanoiInput);
        m_folder.write("empty.txt", "");
    }

    void misuseIsExplainedAndPrintsNothing_data() {
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char* line, const QString& complaint) { QTest::newRow(line) << complaint; };
        row("--lang en", "COMMAND is missing");
        row("resolve", "no command “resolve”");
        row("--lang fr solve", "--lang takes en or vi");
        row("solve --fast", "Unknown option 'fast'");
        row("solve --fast --lang vi", "Không có tuỳ chọn “fast”");
        row("--lang=vi solve --from", "Thiếu giá trị sau “--from”");
        row("solve hanoi.txt links.txt", "“links.txt” is one argument too many");
        row("solve --puzzle chess", "no puzzle “chess”");
        row("solve --puzzle hanoi knights.txt", "knights.txt:1:");
        row("solve missing.txt", "no file “missing.txt”");
        row("solve .", "is a folder");
        row("solve empty.txt", "empty.txt:");
        row("solve --count knights.txt", "--count is for hanoi, but this puzzle is knights");
        row("solve --routes links.txt", "--routes is for knights");
        row("solve --time-limit 1 hanoi.txt", "--time-limit is for links");
        row("solve --time-limit soon links.txt", "number of seconds");
        row("solve --time-limit nan links.txt", "number of seconds");
        row("solve --time-limit -1 links.txt", "number of seconds");
        row("solve --from 0 hanoi.txt", "from 1 up");
        row("solve --from 14 hanoi.txt", "the solution has 13 moves");
        row("solve --moves 1e3 hanoi.txt", "not “1e3”");
        row("solve --count --moves 3 hanoi.txt", "does not go with");
        row("check links.txt", "ANSWER is missing");
        row("check - -", "Only one");
        row("check empty.txt links.txt", "empty.txt:");
        row("generate links", "--seed is missing");
        row("generate links --seed 18446744073709551616", "from 0 to 18446744073709551615");
        row("generate links --seed 1 --size 161", "from 2 to 160");
        row("generate links --seed 1 --size 3x3x3", "ROWSxCOLUMNS");
        row("generate links --seed 1 --size 3 --pairs 5", "from 1 to 4");
        row("generate links --seed 1 --size 15 --unique", "up to 14x14");
        row("generate links --seed 1 --difficulty silly", "easy, medium or hard");
        row("generate links --seed 1 --loose --tight", "not both");
        row("generate knights --seed 1 --size 2x3 --knights 7", "from 0 to 6");
        row("generate hanoi --seed 1 --disks 65", "from 1 to 64");
        row("generate hanoi --seed 1 --size 5", "--size is for knights, links");
        row("solve --all --number 1 links.txt", "not both");
        row("mark . . --time-limit 1", "only with --run");
        row("program knights --language java", "no program in “java”");
        row("test links.txt", "--puzzle is missing");
        row("test links.txt --puzzle links --unconfined", "is not a program");
        row("test a.cpp --puzzle links --compiler gcc", "NAME=PATH");
        row("mark missing .", "no folder “missing”");
        row("mark . links.txt", "is a file, not a folder");
    }

    void misuseIsExplainedAndPrintsNothing() {
        QFETCH(const QString, complaint);
        const Ended ended = run(QTest::currentDataTag());
        QVERIFY2(ended.err.contains(complaint), qPrintable(ended.err));
        QCOMPARE(ended.out, "");
        QCOMPARE(ended.code, 2);
    }

    void everyCommandHasHelpInBothLanguages() {
        for (const QString command :
             {"", "solve", "check", "generate", "mark", "program", "test", "make-tests"}) {
            const Ended english = run(command + " --help");
            QCOMPARE(english.code, 0);
            QVERIFY2(english.out.startsWith("Usage: triptych-cli " + command), qPrintable(english.out));
            const QString vietnamese = run(command + " --help --lang vi").out;
            QVERIFY2(vietnamese.contains("Tuỳ chọn:") && vietnamese.contains("Đối số:"),
                     qPrintable(vietnamese));
            QVERIFY2(!vietnamese.contains(QRegularExpression(R"(\b(the|of|is|options)\b)")),
                     qPrintable(vietnamese));
        }
    }

    void tellsItsVersion() {
        QVERIFY(run("--version").out.contains(QRegularExpression(R"(^triptych-cli \d+\.\d+\.\d+\n$)")));
    }

    void checkGivesTheScoreAndThenTheFault_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("start");
        QTest::addColumn<int>("code");
        const auto row = [](const char* name, const QString& line, const QByteArray& answer,
                            const QString& start,
                            int code) { QTest::newRow(name) << line << answer << start << code; };
        row("full cover", "links.txt -", task::linksFull, "2.000000\n", 0);
        row("partial cover", "links.txt -", task::linksPartial, "1.312500\n", 1);
        row("a point in Vietnamese too", "links.txt - --lang vi", task::linksPartial, "1.312500\n", 1);
        row("fewest moves", "knights.txt -", "10\n", "1.000000\n", 0);
        row("too many", "knights.txt -", "11\n", "0.000000\n", 1);
        row("shortest list", "hanoi.txt -", task::hanoiOutput, "1.000000\n", 0);
        row("illegal move", "hanoi.txt -", "1. 1-> 2\n2. 1-> 2\n", "0.000000\n<stdin>:2:", 1);
        row("empty answer", "hanoi.txt empty.txt", "", "0.000000\nempty.txt", 1);
        row("missing answer", "hanoi.txt missing.out", "", "0.000000\nThere is no file", 1);
    }

    void checkGivesTheScoreAndThenTheFault() {
        QFETCH(const QString, line);
        QFETCH(const QByteArray, answer);
        QFETCH(const QString, start);
        QFETCH(const int, code);
        const Ended ended = run("check " + line, answer);
        QVERIFY2(ended.out.startsWith(start), qPrintable(ended.out));
        QCOMPARE(ended.out.count(u'\n'), code == 0 ? 1 : 2);
        QCOMPARE(ended.code, code);
    }

    void aGridOutsideTheTasksFormatComesWithANote() {
        QVERIFY(run("generate links --seed 1 --size 12 --pairs 27").err.contains("at most 26 pairs"));
        QCOMPARE(run("generate links --seed 1 --size 12 --pairs 26").err, "");
    }

    void generatedPuzzlesRepeatAndCanBeSolved_data() {
        QTest::addColumn<QString>("shape");
        const auto row = [](const char* line, const QString& shape) { QTest::newRow(line) << shape; };
        row("knights", R"(^8 8(\s+[A-H] [1-8]){5}\n$)");
        row("knights --size 5x9 --knights 7", R"(^5 9(\s+[A-I] [1-5]){8}\n$)");
        row("links --size 6 --difficulty easy --blocked 2 --walls 1",
            R"(^6\n([.#A-Z]{6}\n){6}wall \d \d (right|down)\n$)");
        row("links --size 6 --unique", R"(^6\n([.A-Z]{6}\n){6}$)");
        row("links --size 5x12 --pairs 3 --loose", R"(^5 12\n([.A-C]{12}\n){5}$)");
        row("hanoi --disks 6", R"(^[123] [123]\n[hxnt]{6}\n$)");
        row("hanoi --disks 7 --scattered", R"(^[123]{7} [123]{7}\n[hxnt]{7}\n$)");
    }

    void generatedPuzzlesRepeatAndCanBeSolved() {
        QFETCH(const QString, shape);
        const QString line = QStringLiteral("generate %1 --seed ").arg(QTest::currentDataTag());
        const QString puzzle = run(line + "7").out;
        QVERIFY2(puzzle.contains(QRegularExpression(shape)), qPrintable(puzzle));
        QCOMPARE(run(line + "7").out, puzzle);
        QVERIFY(run(line + "8").out != puzzle);

        m_folder.write("generated.txt", puzzle.toUtf8());
        QCOMPARE(run("check generated.txt -", run("solve generated.txt").out.toUtf8()).code, 0);
    }
};

TRIPTYCH_TEST(CliCommandsTest)

} // namespace triptych::tests

#include "cli_commands_test.moc"
