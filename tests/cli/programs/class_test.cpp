#include "tests/cli/program.h"
#include "tests/cli/puzzles/any_puzzle.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"
#include "ui/common/marking/marking.h"

#include <QTest>

namespace triptych::tests {

/// A teacher's folders, and the commands that fill and read them.
class ClassTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Ended run(const QString& line) const { return runCli(line, {}, m_folder->path()); }
    void write(const QString& name, const QByteArray& bytes) const { m_folder->write(name, bytes); }
    [[nodiscard]] static QString sandboxOption() { return ui::checkConfinement() ? "" : " --unconfined"; }

    /// A student's row of the table, after the name.
    [[nodiscard]] static QString rowOf(const Ended& ended, const QString& student) {
        return ended.out.section("\r\n" + student + u',', 1).section("\r\n", 0, 0);
    }

    std::unique_ptr<ScratchFolder> m_folder;

private slots:
    void init() { m_folder = std::make_unique<ScratchFolder>(); }

    void theOnlyCandidateIsTakenAndSeveralAreNamed() {
        write("tests/camelot.inp", task::knightsInput);
        for (const QString path :
             {"An/camelot.out.txt", "Ba/camelot (1).out", "Chi/bai1/CAMELOT.OUT", "Dung/camelot (1).out",
              "Dung/old/camelot.out", "Em/camelot2.out", "Em/camelot.inp.txt"}) {
            write("class/" + path, "10");
        }
        const Ended ended = run("mark tests class --output -");
        for (const QString student : {"An", "Ba", "Chi"}) {
            QVERIFY2(rowOf(ended, student).startsWith("1.000000,1.000000,\"Marked “"), qPrintable(ended.out));
        }
        QVERIFY(rowOf(ended, "Dung").startsWith("0.000000") &&
                rowOf(ended, "Dung").contains("“camelot (1).out”, “old"));
        QVERIFY(rowOf(ended, "Em").contains("There is no answer"));
        QVERIFY(!QFile::exists(m_folder->filePath("-")));
    }

#ifdef Q_OS_LINUX
    void anAnswerThatTheDiskCannotGiveIsAnErrorAndNoMark() {
        write("tests/a.inp", task::knightsInput);
        write("class/An/note.md", "");
        // Reading the start of one's own memory fails as a bad sector does.
        QVERIFY(QFile::link("/proc/self/mem", m_folder->filePath("class/An/a.out")));
        const Ended marked = run("mark tests class");
        QVERIFY2(rowOf(marked, "An").startsWith(",0.000000,Not marked."), qPrintable(marked.out));
        QVERIFY(marked.code == 1 && marked.err.contains("a.out"));
        const Ended checked = run("check tests/a.inp class/An/a.out");
        QVERIFY2(checked.code == 2 && checked.out.isEmpty(), qPrintable(checked.out));
    }

    void whereTheSandboxCannotStartNothingRuns() {
        write("a.py", "open('" + QFile::encodeName(m_folder->filePath("ran")) + "', 'w')");
        const Ended refused =
            runShell(R"(PATH=/nowhere "$CLI" test a.py --puzzle hanoi)", {}, m_folder->path());
        QVERIFY2(refused.code == 2 && refused.err.contains("bubblewrap") &&
                     refused.err.contains("--unconfined"),
                 qPrintable(refused.err));
        QVERIFY(!QFile::exists(m_folder->filePath("ran")));
    }

    void aWorkbookHoldsNumbersAndTextUnderAFrozenHeading() {
        write("tests/grid.inp", task::linksInput);
        write("class/=1+1/grid.out", task::linksPartial);
        QCOMPARE(run("mark tests class --output scores.xlsx --lang vi").code, 0);
        QCOMPARE(runShell("python3 -m zipfile -e scores.xlsx book", {}, m_folder->path()).code, 0);
        const QByteArray page = m_folder->read("book/xl/worksheets/sheet1.xml");
        QVERIFY2(page.contains(R"(<c r="C2"><v>1.3125</v>)") && page.contains(R"(<c r="A2" t="s">)") &&
                     page.contains(R"(state="frozen")"),
                 page);
        QVERIFY(m_folder->read("book/xl/sharedStrings.xml").contains("<t>=1+1</t>"));
    }

    void programsAreRunOnlyWhenAskedAndEachGetsItsVerdict() {
        write("Tasks/CAMELOT/Test01/CAMELOT.INP", "\xEF\xBB\xBF" + QByteArray(task::knightsInput));
        write("Tasks/CAMELOT/Test02/CAMELOT.INP", "3 3\nA 1\n");
        write("class/An/camelot.CPP", R"(#include <cstdio>
            int main() { int rows; fscanf(fopen("CAMELOT.INP", "r"), "%d", &rows); fprintf(fopen("CAMELOT.OUT", "w"), "%d", rows == 8 ? 10 : 0); })");
        write("class/Ba/bai 1.pas", "begin writeln(10) end.");
        write("class/Chi/CAMELOT.py", "while True: pass");
        write("class/Dung/CAMELOT.py", "print(");
        write("class/Em/notes.doc", "");
        QVERIFY(rowOf(run("mark Tasks class"), "An").contains("programs were not to be run"));

        const Ended ended = run("mark Tasks class --run --time-limit 0.2" + sandboxOption());
        QCOMPARE(rowOf(ended, "An"), "1.000000,1.000000,2.000000,,");
        QVERIFY2(rowOf(ended, "Ba").startsWith("1.000000,0.000000") &&
                     rowOf(ended, "Ba").contains("Wrong answer. Marked “bai 1.pas”"),
                 qPrintable(ended.out));
        QCOMPARE(rowOf(ended, "Chi").count("Out of time."), 2);
        QCOMPARE(rowOf(ended, "Dung").count("Does not compile. SyntaxError"), 2);
        QCOMPARE(rowOf(ended, "Em").count("Not handed in."), 2);
        QCOMPARE(ended.code, 0);
    }

    void testPrintsOnlyTheFailingInput() {
        write("ten.pas", "begin writeln(10) end.");
        const Ended ended = run("test ten.pas --puzzle knights" + sandboxOption());
        QCOMPARE(ended.out, "2 2\nA 1\n");
        QVERIFY2(ended.err.contains("Your answer: 10\nA right answer: 0\n"), qPrintable(ended.err));
        QCOMPARE(ended.code, 1);
    }
#endif

    void themisFoldersAreReadForOutputsToo() {
        write("Tasks/KING/test1/king.inp", task::knightsInput);
        write("Tasks/KING/test1/KING.ANS", "11");
        write("Tasks/TOWER/test1/TOWER.INP", task::hanoiInput);
        write("class/An/KING/TEST1/KING.OUT", "10");
        write("class/An/Test1/tower.out", task::hanoiOutput);
        write("class/Ba/test1/KING.OUT", "10");
        const Ended ended = run("mark Tasks class");
        QVERIFY2(ended.out.contains("Student,KING/test1,TOWER/test1,Total"), qPrintable(ended.out));
        QCOMPARE(rowOf(ended, "An"), "1.000000,1.000000,2.000000,,");
        QVERIFY(rowOf(ended, "Ba").startsWith("1.000000,0.000000,"));
        QVERIFY2(ended.err.contains("KING.ANS” does not get full marks"), qPrintable(ended.err));
    }

    void aMadeTestSetIsSoundRepeatsAndOverwritesNothing() {
        QCOMPARE(run("make-tests knights Tasks/Vua --seed 3").out.count(u'\n'), 20);
        QCOMPARE(run("make-tests knights class/An --seed 3").code, 0);
        QCOMPARE(m_folder->read("class/An/Test12/An.INP"), m_folder->read("Tasks/Vua/Test12/Vua.INP"));
        const Ended marked = run("mark Tasks/Vua class");
        QVERIFY2(rowOf(marked, "An").contains(",20.000000,") && marked.err.isEmpty(),
                 qPrintable(marked.out + marked.err));

        const QByteArray first = m_folder->read("Tasks/Vua/Test02/Vua.INP");
        QCOMPARE(run("make-tests hanoi Tasks/Vua").code, 2);
        QCOMPARE(m_folder->read("Tasks/Vua/Test02/Vua.INP"), first);
        QCOMPARE(run("make-tests hanoi Tasks/Thap --count 7").out.count(u'\n'), 7);
    }

    void aClassIsSortedByGivenName() {
        const QStringList sorted{"Trần Văn An", "Lê_Ánh_10A1", "Vũ Ân",        "03 Phạm Dũng",
                                 "Bùi Đạt",     "Đỗ Đạt",      "Nguyễn Thị Em"};
        ui::MarkSheet sheet;
        for (const int index : {6, 5, 0, 3, 2, 4, 1}) {
            sheet.students.push_back({sorted[index]});
        }
        sheet.sortByGivenName();
        QStringList names;
        std::ranges::transform(sheet.students, std::back_inserter(names), &ui::MarkSheet::Student::name);
        QCOMPARE(names, sorted);
    }
};

TRIPTYCH_TEST(ClassTest)

} // namespace triptych::tests

#include "class_test.moc"
