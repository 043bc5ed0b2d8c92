#include "tests/cli/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"

#include <QStandardPaths>
#include <QTest>

namespace triptych::tests {
namespace {

QByteArray whiteTower(int disks) {
    return "1 3\n" + QByteArray(disks, 't');
}

#ifdef Q_OS_LINUX
/// So many pairs, so scattered, that the search for the best partial answer goes on and on.
QByteArray tangledBoard() {
    constexpr int side = 60;
    constexpr int ends = 300;
    QByteArrayList cells(side * side, ".");
    for (int end = 0; end < ends; ++end) {
        cells[end * 1237 % cells.size()] = QByteArray::number(end / 2 + 1);
    }
    QByteArray text = QByteArray::number(side) + '\n';
    for (int row = 0; row < side; ++row) {
        text += cells.mid(row * side, side).join(' ') + '\n';
    }
    return text;
}
#endif

} // namespace

class CliSolveTest : public QObject {
    Q_OBJECT

private slots:
    void printsTheAnswerAlone_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("output");
        const auto row = [](const char* name, const QString& line, const QByteArray& input,
                            const QString& output) { QTest::newRow(name) << line << input << output; };
        row("knights", "solve", task::knightsInput, "10\n");
        row("a dash", "solve -", task::knightsInput, "10\n");
        row("named puzzle", "solve --puzzle knights", task::knightsInput, "10\n");
        row("a king alone", "solve --routes", "3 3\nB 2\n", "0\nmeet B2\nking B2\n");
        row("links", "solve --time-limit 60", "2\nAA\nBB\n", "2 8\n2 8\n");
        row("a huge time limit", "solve --time-limit 1e300", "2\nAA\nBB\n", "2 8\n2 8\n");
        row("hanoi", "solve", task::hanoiInput, task::hanoiOutput);
        row("count", "solve --count", whiteTower(64), "3433683820292512484657849089280\n");
        row("count in Vietnamese", "--lang vi solve --count", whiteTower(10), "59048\n");
        row("a stretch", "solve --from 7 --moves 2", task::hanoiInput, "7. 1-> 3\n8. 2-> 1\n");
        row("to the end", "solve --from 13", task::hanoiInput, "13. 2-> 3\n");
        row("more than remain", "solve --from 13 --moves 9", task::hanoiInput, "13. 2-> 3\n");
        row("from the start", "solve --moves 1", whiteTower(64), "1. 1-> 2\n");
        row("the last of very many", "solve --from 3433683820292512484657849089280", whiteTower(64),
            "3433683820292512484657849089280. 2-> 3\n");
        row("already solved", "solve", "2 2\nhh\n", "");
    }

    void printsTheAnswerAlone() {
        QFETCH(const QString, line);
        QFETCH(const QByteArray, input);
        const Ended ended = runCli(line, input);
        QCOMPARE(ended.err, "");
        QTEST(ended.out, "output");
        QCOMPARE(ended.code, 0);
    }

    void routesEndAtTheMeetingSquareAndAddUp() {
        const QStringList lines = runCli("solve --routes", task::knightsInput).out.trimmed().split(u'\n');
        QCOMPARE(lines.mid(0, 4), QStringList({"10", "meet B5", "king D4", "ride H1 D4"}));
        QList<qsizetype> jumps;
        for (const QString& route : lines.mid(4)) {
            QVERIFY(route.startsWith("knight ") && route.endsWith(" B5"));
            jumps += route.count(u' ') - 1;
        }
        QCOMPARE(jumps, QList<qsizetype>({1, 2, 4, 3}));
    }

    void piecesThatCannotGatherGiveMinusOneAndAReason() {
        for (const char* line : {"solve", "solve --routes"}) {
            const Ended ended = runCli(line, "2 2\nA 1\nA 1 B 2\n");
            QCOMPARE(ended.out, "-1\n");
            QVERIFY2(ended.err.contains("A1") || ended.err.contains("B2"), qPrintable(ended.err));
            QCOMPARE(ended.code, 1);
        }
    }

    void aBoardWithNoFullCoverGetsItsBestAnswer() {
        ScratchFolder folder;
        folder.write("board.txt", "2\nA.\n.A\n");
        const Ended ended = runCli("solve board.txt", {}, folder.path());
        QCOMPARE(ended.code, 1);
        QVERIFY2(ended.err.contains("best possible"), qPrintable(ended.err));
        QVERIFY(runCli("check board.txt -", ended.out.toUtf8(), folder.path()).out.startsWith("1.125000\n"));
    }

    void runningOutOfTimeIsNotAProof() {
        const QByteArray board = runCli("generate links --seed 1 --size 100").out.toUtf8();
        const Ended ended = runCli("solve --time-limit 0.001", board);
        QCOMPARE(ended.code, 3);
        QCOMPARE(ended.out.count(u'\n'), 100);
        QVERIFY2(ended.err.startsWith("Time ran out"), qPrintable(ended.err));
    }

    void tooManyMovesAreRefusedWithTheWaysRound() {
        const Ended ended = runCli("solve", whiteTower(17));
        QCOMPARE(ended.code, 2);
        QCOMPARE(ended.out, "");
        for (const char* part : {"129,140,162", "--count", "--from", "--moves"}) {
            QVERIFY2(ended.err.contains(part), part);
        }
    }

    void aFaultInTheInputNamesItsPlace() {
        ScratchFolder folder;
        folder.write("đề bài.txt", "1 3\nhnq\n");
        const Ended ended = runCli(R"(solve "đề bài.txt")", {}, folder.path());
        QCOMPARE(ended.code, 2);
        QCOMPARE(ended.out, "");
        QVERIFY2(ended.err.startsWith("đề bài.txt:2:3: "), qPrintable(ended.err));
        QVERIFY(runCli("solve", "1 3\nhnq\n").err.startsWith("<stdin>:2:3: "));
    }

#ifdef Q_OS_LINUX
    void aFileOfSeveralIsSolvedByNumberOrAllInOrder() {
        const QByteArray file = "2\nAA\nBB\n\n2\nAB\nBA\n\n2\nA.\nA.\n";
        QCOMPARE(runCli("solve --number 3", file).out, "2 12\n2 9\n");
        QVERIFY(runCli("solve --number 4", file).err.contains("holds 3 puzzles"));
        QCOMPARE(runCli("solve", file).code, 2);

        const QString answers = "2 8\n2 8\n\n0 0\n0 0\n\n2 12\n2 9\n";
        const Ended all = runCli("solve --all", (file + '\n').repeated(100));
        QCOMPARE(all.out, QStringList(100, answers).join(u'\n'));
        QVERIFY2(all.err.startsWith("Puzzle 2: There is no full cover."), qPrintable(all.err));
        QCOMPARE(all.code, 1);
    }

    void aFaultyPuzzleAmongSeveralKeepsItsPlace() {
        const Ended ended = runCli("solve --all", "2\nAA\nBB\n\n2\nAA\nA.\n\n2\nAA\nBB\n");
        QCOMPARE(ended.out, "2 8\n2 8\n\n\n2 8\n2 8\n");
        QVERIFY2(ended.err.startsWith("Puzzle 2: <stdin>:7:1: "), qPrintable(ended.err));
        QCOMPARE(ended.code, 2);
    }

    void followsTheLanguageOfTheSystem() {
        const Ended ended = runShell(R"(LANGUAGE=vi "$CLI" solve missing.txt)");
        QCOMPARE(ended.err, "Không có tệp “missing.txt”.\n");
    }

    void endlessInputIsRefused() {
        const Ended ended = runShell(R"(yes 2>/dev/null | "$CLI" solve)");
        QCOMPARE(ended.code, 2);
        QVERIFY2(ended.err.contains("8 MB"), qPrintable(ended.err));
    }

    void inputThatPausesIsReadToItsEnd() {
        const QString slowPuzzle = R"({ echo 8 8; echo D 4 A 3 A 8; sleep 0.3; echo H 1 H 8; } | )";
        QCOMPARE(runShell(slowPuzzle + R"("$CLI" solve)").out, "10\n");
        QCOMPARE(runShell(slowPuzzle + R"("$CLI" solve /dev/stdin)").out, "10\n");

        ScratchFolder folder;
        folder.write("board.txt", task::knightsInput);
        const QString slowAnswer = R"({ printf 1; sleep 0.3; echo 0; } | "$CLI" check board.txt -)";
        QCOMPARE(runShell(slowAnswer, {}, folder.path()).code, 0);
    }

    void oneCtrlDEndsWhatIsTyped() {
        if (QStandardPaths::findExecutable("script").isEmpty()) {
            QSKIP("The terminal comes from script(1).");
        }
        ScratchFolder folder;
        QProcess terminal;
        startShell(terminal, R"(exec script -qec 'exec "$CLI" solve >answer.txt' /dev/null)", folder.path());
        terminal.write("8 8\nD 4 A 3 A 8\n");
        QVERIFY(!terminal.waitForFinished(300));
        terminal.write("H 1 H 8\n\x04");
        QVERIFY(terminal.waitForFinished(60'000));
        QCOMPARE(folder.read("answer.txt"), "10\n");
    }

    void aClosedPipeEndsTheListQuietly() {
        const Ended ended =
            runShell(R"({ "$CLI" solve --moves 999999999999999; echo $? >&2; } | head -n 1)", whiteTower(64));
        QCOMPARE(ended.out, "1. 1-> 2\n");
        QCOMPARE(ended.err, "141\n");
    }

    void aFullDiskIsReported() {
        const Ended ended = runShell(R"("$CLI" solve >/dev/full)", task::knightsInput);
        QCOMPARE(ended.code, 2);
        QCOMPARE(ended.err, "The output is incomplete: the disk is full.\n");
    }

    void aTerminalShowsProgressAndCtrlCPrintsTheBestSoFar() {
        if (QStandardPaths::findExecutable("script").isEmpty()) {
            QSKIP("The terminal comes from script(1).");
        }
        ScratchFolder folder;
        folder.write("board.txt", tangledBoard());
        QProcess terminal;
        startShell(terminal,
                   R"(exec script -qec 'exec "$CLI" solve --time-limit 120 board.txt >answer.txt' /dev/null)",
                   folder.path());
        QByteArray screen;
        while (!screen.contains("Ctrl-C stops")) {
            QVERIFY2(terminal.waitForReadyRead(60'000), screen);
            screen += terminal.readAll();
        }
        terminal.write("\x03");
        QVERIFY(terminal.waitForFinished(60'000));
        QCOMPARE(terminal.exitCode(), 130);
        QCOMPARE(folder.read("answer.txt").count('\n'), 60);
    }
#endif
};

TRIPTYCH_TEST(CliSolveTest)

} // namespace triptych::tests

#include "cli_solve_test.moc"
