#include "tests/cli/puzzles/any_puzzle.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"
#include "ui/common/running/student_program.h"

#include <QTest>

#include <future>

namespace triptych::tests {

/// Limits and confinement, tried with programs that misbehave. The right answer is always 10.
class RunningTest : public QObject {
    Q_OBJECT

    [[nodiscard]] ui::TestResult runPython(const QByteArray& source, const ui::RunSettings& settings,
                                           const std::stop_token& stop = {}) {
        const auto program = ui::StudentProgram::build(
            m_folder.write("bài 1.py", "import os, sys, time\n" + source), settings, {});
        if (!program) {
            return {.reason = program.error().message};
        }
        const ui::PreparedTest test(readAnyPuzzle(task::knightsInput).value());
        return program->run(test, {m_timeLimit, 64 * ui::megabyte, ui::megabyte}, {"Camelot"}, stop);
    }

    [[nodiscard]] static bool isRunning(const QByteArray& mark) {
        const QStringList ids = QDir("/proc").entryList({"[1-9]*"});
        return std::ranges::any_of(ids, [&mark](const QString& id) {
            QFile words("/proc/" + id + "/cmdline");
            return words.open(QIODevice::ReadOnly) && words.readAll().contains(mark);
        });
    }

    ScratchFolder m_folder;
    /// Every work folder is made in here.
    ScratchFolder m_temporary;
    QByteArray m_usualTemporary = qgetenv("TMPDIR");
    std::chrono::milliseconds m_timeLimit{};
    bool m_confines = false;

private slots:
    void initTestCase() {
        if (!ui::platformConfines()) {
            QSKIP("These programs use POSIX calls.");
        }
        qputenv("TMPDIR", QFile::encodeName(m_temporary.path()));
        m_confines = ui::checkConfinement().has_value();
    }

    void cleanupTestCase() { qputenv("TMPDIR", m_usualTemporary); }
    void init() { m_timeLimit = std::chrono::seconds(5); }
    void cleanup() {
        QCOMPARE(QDir(m_temporary.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList());
    }

    void eachEndHasItsVerdict_data() {
        using enum ui::TestVerdict;
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<int>("verdict");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<bool>("isConfined");
        const auto row = [](const char* name, const QByteArray& source, ui::TestVerdict verdict,
                            const QString& reason = {}) {
            for (const bool isConfined : {true, false}) {
                QTest::addRow("%s, %s", name, isConfined ? "confined" : "unconfined")
                    << source << static_cast<int>(verdict) << reason << isConfined;
            }
        };
        row("standard streams", "print(int(input()[0]) + 2)", Right);
        row("named files",
            "print(3); open('CAMELOT.OUT', 'w').write(str(int(open('camelot.inp').read(1)) + 2))", Right);
        row("the puzzle's files", "open('KNIGHTS.INP'); open('knights.out', 'w').write('10')", Right);
        row("wrong", "print(11)", WrongAnswer, "can gather in 10");
        row("silent", "pass", UnreadableAnswer);
        row("raises", "print(10); [][1]", Crashed, "IndexError");
        row("bad access", "os.kill(os.getpid(), 11)", Crashed, "memory that is not its own");
        row("loops", "while True: pass", OutOfTime, "processor time");
        row("loops in a child", "if os.fork(): os.wait()\nwhile True: pass", OutOfTime, "processor time");
        row("sleeps", "time.sleep(100)", OutOfTime, "kept waiting");
        row("fills memory", "kept = [b'x' * (1 << 20) for _ in range(200)]; print(10)", OutOfMemory);
        row("asks for a terabyte", "bytearray(1 << 40)", OutOfMemory);
        row("fills memory in children", "os.fork(); os.fork(); kept = b'x' * (40 << 20); time.sleep(100)",
            OutOfMemory);
        row("floods", "while True: print('10' * 500)", TooMuchOutput);
        row("floods many files",
            "for n in range(20): open(f'{n}.txt', 'w').write('x' * 500000)\ntime.sleep(100)", TooMuchOutput);
        row("starts many threads",
            "import threading\nthreading.stack_size(1 << 16)\nfor _ in range(80): threading.Thread(target=time.sleep, args=[100]).start()",
            Crashed, "more than 64");
        row("locks its folder", "os.makedirs('a/b'); os.chmod('a', 0); print(10)", Right);
    }

    void eachEndHasItsVerdict() {
        QFETCH(const QByteArray, source);
        QFETCH(const int, verdict);
        QFETCH(const QString, reason);
        QFETCH(const bool, isConfined);
        if (isConfined && !m_confines) {
            QSKIP("Bubblewrap cannot start here.");
        }
        if (verdict == static_cast<int>(ui::TestVerdict::OutOfTime)) {
            m_timeLimit = std::chrono::milliseconds(200);
        }
        const ui::TestResult result = runPython(source, {.isConfined = isConfined});
        QVERIFY2(static_cast<int>(result.verdict) == verdict && result.reason.contains(reason),
                 qPrintable(nameOf(result.verdict) + ". " + result.reason));
    }

    void nothingThatAProgramStartsOutlivesIt() {
        const QByteArray mark = "left-by-" + QByteArray::number(QCoreApplication::applicationPid());
        const QByteArray orphans =
            "for _ in range(3):\n if not os.fork(): os.setsid(); os.execv('/bin/sleep', ['" + mark +
            "', '30'])\n";
        for (const bool isConfined : {m_confines, false}) {
            QCOMPARE(runPython(orphans + "time.sleep(0.1); print(10)", {.isConfined = isConfined}).verdict,
                     ui::TestVerdict::Right);
            QVERIFY(!isRunning(mark));

            std::stop_source stop;
            auto running = std::async([&] {
                return runPython(orphans + "time.sleep(30)", {.isConfined = isConfined}, stop.get_token());
            });
            QTRY_VERIFY(isRunning(mark));
            stop.request_stop();
            QCOMPARE(running.get().verdict, ui::TestVerdict::NotMarked);
            QVERIFY(!isRunning(mark));
        }
    }

    void aConfinedProgramIsAloneWithItsInput() {
        if (!m_confines) {
            QSKIP("Bubblewrap cannot start here.");
        }
        const QByteArray expected = QFile::encodeName(m_folder.write("expected.out", "10"));
        const QByteArray cheats = "print(open('" + expected + "').read())";
        QCOMPARE(runPython(cheats, {.isConfined = false}).verdict, ui::TestVerdict::Right);
        QVERIFY(runPython(cheats, {}).reason.contains("FileNotFoundError"));
        QCOMPARE(runPython("os.symlink('" + expected + "', 'KNIGHTS.OUT')", {}).verdict,
                 ui::TestVerdict::UnreadableAnswer);

        QCOMPARE(runPython("open('" + expected + "', 'w').write('11')", {}).verdict,
                 ui::TestVerdict::Crashed);
        QCOMPARE(m_folder.read("expected.out"), "10");
        for (const QByteArray place : {"'../beside'", "'/top'", "sys.argv[0]"}) {
            QVERIFY2(runPython("open(" + place + ", 'w')", {}).reason.contains("Read-only"), place);
        }
        QCOMPARE(runPython("print(int(os.access('/usr', os.W_OK)) + 10)", {}).verdict,
                 ui::TestVerdict::Right);
        QCOMPARE(
            runPython("print(10 if os.readlink('/proc/self/ns/net') != '" +
                          QFile::encodeName(QFile::symLinkTarget("/proc/self/ns/net").section(u'/', -1)) +
                          "' else 0)",
                      {})
                .verdict,
            ui::TestVerdict::Right);

        const auto included = ui::StudentProgram::build(
            m_folder.write("peek.cpp", "int ten =\n#include \"" + expected + "\"\n; int main() {}"), {}, {});
        QVERIFY(!included && included.error().message.contains("No such file"));
    }

    void compilersSpeakForThemselves() {
        const ui::RunSettings settings{.isConfined = m_confines};
        for (const auto& [name, source, words] :
             {std::tuple{"-a b.CPP", "int main() { return x; }", "-a b.CPP:1:21: error"},
              std::tuple{"Bài.pas", "begin x := 1 end.", ".pas(1,7) Error"},
              std::tuple{"a.py", "print(", "SyntaxError"}}) {
            const auto program = ui::StudentProgram::build(m_folder.write(name, source), settings, {});
            QVERIFY(!program && program.error().kind == ui::BuildFailure::Kind::Rejected);
            QVERIFY2(program.error().message.contains(words), qPrintable(program.error().message));
        }
        const auto lost = ui::StudentProgram::build(
            m_folder.filePath("a.py"), {.compilerPaths = {{"python3", m_folder.filePath("none")}}}, {});
        QVERIFY(!lost && lost.error().kind == ui::BuildFailure::Kind::NoCompiler);
    }
};

TRIPTYCH_TEST(RunningTest)

} // namespace triptych::tests

#include "running_test.moc"
