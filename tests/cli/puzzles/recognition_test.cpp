#include "core/common/error_code.h"
#include "core/common/limits.h"
#include "core/common/random.h"
#include "core/hanoi/format.h"
#include "core/hanoi/generator.h"
#include "core/knights/format.h"
#include "core/knights/generator.h"
#include "core/links/puzzle.h"
#include "tests/cli/puzzles/any_puzzle.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <functional>

namespace triptych::tests {
namespace {

/// As the writers spell them.
const QByteArray knightsWritten = "8 8\nD 4\nA 3 A 8 H 1 H 8\n";
const QByteArray linksWritten = task::linksInput;
const QByteArray hanoiWritten = task::hanoiInput;

/// The puzzle as its writer spells it, or where the reader stopped.
QByteArray rewritten(const QByteArray& bytes, const QString& id = {}) {
    const Result<ui::AnyPuzzle> puzzle = readAnyPuzzle(bytes.toStdString(), id);
    if (!puzzle) {
        const Error& error = puzzle.error();
        return QByteArray("error ") + QByteArray::number(static_cast<int>(error.code)) + " at " +
               QByteArray::number(error.place.line) + ':' + QByteArray::number(error.place.column);
    }
    return QByteArray::fromStdString(puzzle->input());
}

using Resaving = std::function<QByteArray(QString)>;

Resaving replacing(const char* old, const char* replacement) {
    return [=](QString text) { return text.replace(old, replacement).toUtf8(); };
}

Resaving between(const QByteArray& above, const QByteArray& below) {
    return [=](const QString& text) -> QByteArray { return above + text.toUtf8() + below; };
}

std::vector<std::pair<const char*, Resaving>> resavings() {
    return {
        {"a Windows code page", between("B\xE0i \x93mot\x94\n\xA0", "")},
        {"CR LF", replacing("\n", "\r\n")},
        {"CR", replacing("\n", "\r")},
        {"CR CR LF", replacing("\n", "\r\r\n")},
        {"line separators", replacing("\n", "\u2028")},
        {"stray spaces", replacing("\n", " \t\n\t\n \u00A0")},
        {"indented with tabs", replacing("\n", "\n\t")},
        {"zero-width spaces", replacing("", "\u200B")},
        {"no-break spaces", replacing(" ", "\u00A0")},
        {"tabs", replacing(" ", "\t")},
        {"commas", replacing(" ", ", ")},
        {"padding fields", replacing("\n", ";;;\n")},
        {"an ellipsis", replacing("...", "…")},
        {"curly quotes", replacing("\n", "”\n“")},
        {"full-width digits", replacing("4", "４")},
        {"comments on each line", replacing("\n", " # 2 2\n// 5\n")},
        {"no last line end", [](const QString& text) { return text.trimmed().toUtf8(); }},
        {"Ctrl-Z", between("", "\x1A")},
        {"titles", between("Bài 1: ví dụ\nB1\n2024 2025 Homework\n1. Easy\n-----\nTEST.INP\n", "")},
        {"labels", between("Input: ", "\nOutput:\n10\n1 3\n")},
        {"Vietnamese labels", between("Dữ liệu vào\n", "KẾT QUẢ\n2 10\n")},
        {"a whole statement",
         between("Input\nA size.\nOutput\nA number.\n**Sample Input 1**\n", "Sample Output 1\n7\n")},
        {"from an online judge", between("numlin/1.txt\ninputCopy\n", "Output (stdout):\n7\n")},
        {"a Markdown block", between("```text\n", "```\n")},
    };
}

} // namespace

class RecognitionTest : public QObject {
    Q_OBJECT

private slots:
    void theTasksExamplesAreRead() {
        const knights::Puzzle board{{8, 8}, {3, 3}, {{2, 0}, {7, 0}, {0, 7}, {7, 7}}};
        const links::Puzzle grid{
            {4, 4}, {{"R", {{{0, 0}, {2, 0}}}}, {"G", {{{1, 0}, {1, 2}}}}, {"B", {{{3, 2}, {3, 3}}}}}};
        using enum hanoi::Colour;
        const hanoi::Puzzle tower{{Pink, Brown, White}, {0, 0, 0}, {2, 2, 2}};
        QVERIFY(boardIn<knights::Puzzle>(task::knightsInput) == board);
        QVERIFY(boardIn<links::Puzzle>(task::linksInput) == grid);
        QVERIFY(boardIn<hanoi::Puzzle>(task::hanoiInput) == tower);
        QVERIFY(boardIn<hanoi::Puzzle>("12 11\nth") == (hanoi::Puzzle{{White, Pink}, {0, 1}, {0, 0}}));
    }

    void resavingChangesNothing_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("expected");
        for (const auto& [name, resave] : resavings()) {
            QTest::addRow("knights, %s", name) << resave(task::knightsInput) << knightsWritten;
            QTest::addRow("links, %s", name) << resave(task::linksInput) << linksWritten;
            QTest::addRow("hanoi, %s", name) << resave(task::hanoiInput) << hanoiWritten;
        }
    }

    void resavingChangesNothing() {
        QFETCH(const QByteArray, bytes);
        QTEST(rewritten(bytes), "expected");
    }

    void everydayFormsAreRead_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* text, const QByteArray& expected) {
            QTest::newRow(QByteArray(text).replace('\n', '/').constData()) << QByteArray(text) << expected;
        };
        for (const char* text :
             {"8x8\nd4 a3,a8;h1 H8", "8 × 8 D 4 A 3 A 8 H 1 H 8", "8\n8\nD\n4\nA\n3 A8H1H8", "D4A3A8H1H8",
              "Camelot\nd4a3a8h1h8", "8 8\n(D,4) (A,3) (A,8) (H,1) (H,8)"}) {
            row(text, knightsWritten);
        }
        row("12 30\nad12 AA 1", "12 30\nAD 12\nAA 1\n");
        row("1 1 A 1", "1 1\nA 1\n");
        for (const char* text : {"1 3 HNT", "Tower\n1 3 'h' 'n' 't'", "1\n3\nh\nn\nt", "111 3\n[h, n, t]"}) {
            row(text, hanoiWritten);
        }
        for (const char* text :
             {"R...\nG.G.\nR...\n..BB", "4x4\nR-_0\nG. G.\nr...\n..bB",
              "4\nR . . .\nG – G _\nR 0 0 0\n. . B B", "R,,,\nG,,G,\nR,,,\n,,B,B", "R\nG\t\tG\nR\n\t\tB\tB",
              "Input:\nR...\nG.G.\nR...\n..BB\nOutput:\n2",
              "sep=;\nR;.;.;.;\n;;;;\nG;.;G;.;\nR;.;.;.;\n.;.;B;B;\n;;;;",
              "\"R\",\"\",\"\",\"\"\nG, , G, \nR,,,\n,,B,B",
              "Title,,,,,\n,,,,,\n,4,,,,\n,,,,,\n,R,,,,\n,G,,G,,\n,R,,,,\n,,,B,B,\n,,,,,"}) {
            row(text, linksWritten);
        }
        row("3 2\nA.A\nB.B", "2 3\nA.A\nB.B\n");
        row("2,3\nA,A\n,\nB,B", "3 2\nAA\n..\nBB\n");
        row("3,,\n,,\nA,,A\n,,\n", "3\n...\nA.A\n...\n");
        row("A,,A\n,,\nB,B,", "3\nA.A\n...\nBB.\n");
        row("2,3,\n12,,\n,,12", "2 3\n12 . .\n. . 12\n");
        row("1,2,1\n2,,", "2 3\n1 2 1\n2 . .\n");
        row("2 3\n01 00 01\n12 - 12", "2 3\n1 . 1\n12 . 12\n");
        row("2 3\n101\n202", "2 3\n1 . 1\n2 . 2\n");
        row("A..A\n1010", "2 4\nA . . A\n1 0 1 0\n");
        row("A1B2\nA1B2", "2 4\nA 1 B 2\nA 1 B 2\n");
        row("3 1\n12\n.\n12", "3 1\n12\n.\n12\n");
        row("A--A\nB1B1", "2 4\nA . . A\nB 1 B 1\n");
        row("1.0,0.0,1.00\n20.0,,20.0", "2 3\n1 . 1\n20 . 20\n");
        row("2\nRr\nRr", "2\nRr\nRr\n");
        row("2\nĐĐ\n..", "2\nĐĐ\n..\n");
        row("2 2\nHH\nNN", "2\nHH\nNN\n");
    }

    void everydayFormsAreRead() { resavingChangesNothing(); }

    void aTextThatFitsSeveralIsTheFirstOfHanoiKnightsLinks() {
        QCOMPARE(readAnyPuzzle("1 2\nhh").value().description->id(), "hanoi");
        QCOMPARE(readAnyPuzzle("2 2\nA1\nA1").value().description->id(), "knights");
        QCOMPARE(readAnyPuzzle("1 2\nhh", "links").value().description->id(), "links");
        QCOMPARE(readAnyPuzzle("2 2\nA1\nA1", "links").value().description->id(), "links");
        QCOMPARE(readAnyPuzzle("8", "knights").error().code, ErrorCode::SizeIncomplete);
        QCOMPARE(readAnyPuzzle("3", "hanoi").value().input(), "1 3\nhhh\n");
        QVERIFY(!readAnyPuzzle("3"));
        QCOMPARE(readAnyPuzzle("1 3", "hanoi").error().code, ErrorCode::ColoursMissing);
        QCOMPARE(readAnyPuzzle("8 8", "knights").error().code, ErrorCode::KingMissing);
    }

    void faultsHaveACauseAndAPlace_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("code");
        QTest::addColumn<int>("line");
        QTest::addColumn<int>("column");
        const auto row = [](const QByteArray& text, ErrorCode code, int line, int column) {
            QTest::newRow(text.left(60).toPercentEncoding(" ,:#").replace("%0A", "/").constData())
                << text << static_cast<int>(code) << line << column;
        };
        using enum ErrorCode;
        row(" \n# nothing\n", Empty, 0, 0);
        row(QByteArray("PK\3\4\0\0 zip", 10), NotText, 0, 0);
        row("{\\rtf1 \n1 3\nhnt\n", NotText, 0, 0);
        row("1 3\nhn\1t\n", ControlCharacter, 2, 3);
        row(QByteArray(maxFileBytes + 1, '\n'), TooLarge, 0, 0);
        row(QByteArray(600'000, 'A'), LineTooLong, 1, 500'001);
        row(QByteArray("word\n").repeated(100'001), TooManyLines, 100'001, 1);
        row("Dear class,\nsee page 12.\n", NotAPuzzle, 1, 1);
        row("Our first grid\nA.A\nB.B\n", NotAPuzzle, 1, 1);
        row("A..A", NotAPuzzle, 1, 1);
        row("D 4\nA 3 A 8\n", RowLength, 2, 5);

        row("1 3\nhnt\n1 2\nhh\n", SeveralPuzzles, 3, 1);
        row("8 8\nD 4\nSecond one\n8 8\nA 1\n", SeveralPuzzles, 4, 1);
        row("D4A3\nD4A8H1\n", SeveralPuzzles, 2, 1);
        row("2\nAA\nBB\n2\nAB\nAB\n", SeveralPuzzles, 4, 1);
        row("A..A\nB..B\n2\nAA\nBB\n", SeveralPuzzles, 3, 1);
        row("Input:\n1 3\nh\nOutput:\n1 3\nInput:\nA.A\nB.B\n", SeveralPuzzles, 7, 1);
        row("1 3\nhnt\n13\n", ExtraText, 3, 1);

        row("161 8\nA 1\n", SideOutOfRange, 1, 1);
        row("8 0\nA 1\n", SideOutOfRange, 1, 3);
        row("8 3\nD 4\n", ColumnOffBoard, 2, 1);
        row("8 8\nD 4294967300\n", RowOffBoard, 2, 3);
        row("8 8\nD 4 A 0\n", RowZero, 2, 7);
        row("D4A9", RowOffBoard, 1, 4);
        row("8 8\nD 4\nA 3 B\n\n", RowMissing, 3, 6);
        row("8 8\nD 4\nA B 3\n", RowExpected, 3, 3);
        row("8 8\nD 4\nA 3\n10\n", ColumnExpected, 4, 1);
        row("8;8\nD;4;#N/A;3\n", ColumnExpected, 2, 5);
        row("Đề\r\n8 8\r\nD 4\r\n“A\u200B 3” a3\r\n", SquareTaken, 4, 8);

        row("1 14\nhn\n", BadPeg, 1, 4);
        row("1 3\nhnqt\n", BadColour, 2, 3);
        row("1 3\n" + QByteArray(maxDisks + 1, 'h'), TooManyDisks, 2, 65);
        row("1 3\n" + QByteArray(400'000, 'x'), TooManyDisks, 2, 65);
        row("12 333\nhnt\n", PositionLength, 1, 1);

        row("2000000000\nA.A\n", SideOutOfRange, 1, 1);
        row(QByteArray("..\n").repeated(161), GridTooLarge, 1, 1);
        row(QByteArray(161, '.').append('\n').repeated(2), GridTooLarge, 1, 1);
        row("4\nR..R\nG.G.\n", RowsMissing, 3, 5);
        row("2\nAA\nBB\n..\n", ExtraRow, 4, 1);
        row("3\nA.A\nB.\n..B\n", RowLength, 3, 3);
        row("3\n12 . .\n12 .\n. . .\n", RowLength, 3, 5);
        row("A,,A\nB,B\n,,\n", RowLength, 2, 4);
        row("A,,A,\nB,,B,\n", EmptyEdge, 2, 5);
        row("A\t\tA\n\nB\tB\n", RowLength, 3, 4);
        row("1,,,\n2,,2,\n1,,,\n,,3,3", RowTakenForSize, 1, 1);
        row("3\nA…\n.?.\n..A\n", RowLength, 2, 2);
        row("3\nA.A\n.?.\n...\n", BadCell, 3, 2);
        row("1.5,2.5\n1.5,2.5\n", BadCell, 1, 1);
        row("8 8\n", HeaderAlone, 1, 4);
        row("3\nA.A\n.B.\n...\n", LoneEnd, 3, 2);
        row("3\nA.A\n.a.\n...\n", LoneEnd, 3, 2);
        row("3\nA.A\n...\n..A\n", ThirdEnd, 4, 3);
        row("2\n..\n..\n", NoPairs, 2, 1);
    }

    void faultsHaveACauseAndAPlace() {
        QFETCH(const QByteArray, bytes);
        const Result<ui::AnyPuzzle> puzzle = readAnyPuzzle(bytes.toStdString());
        QVERIFY(!puzzle);
        QTEST(static_cast<int>(puzzle.error().code), "code");
        QTEST(puzzle.error().place.line, "line");
        QTEST(puzzle.error().place.column, "column");
    }

    void whatIsWrittenIsReadBack() {
        Random random(1);
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const GridSize size{random.between(1, 40), random.between(1, maxBoardSide)};
            const knights::Puzzle board =
                knights::generate(size, random.below(std::min(size.area(), 50) + 1), seed);
            const auto arrangement =
                seed % 2 == 0 ? hanoi::Arrangement::Towers : hanoi::Arrangement::Scattered;
            const hanoi::Puzzle tower = hanoi::generate(random.between(1, maxDisks), seed, arrangement);
            QVERIFY(boardIn<knights::Puzzle>(writePuzzle(board)) == board);
            QVERIFY(boardIn<hanoi::Puzzle>(writePuzzle(tower)) == tower);
        }
    }

    void theLargestBoardIsReadInAnyLayout() {
        const GridSize size{maxBoardSide, maxBoardSide};
        const QByteArray text =
            QByteArray::fromStdString(writePuzzle(knights::generate(size, size.area(), 1)));
        QCOMPARE(rewritten(QByteArray(text).replace('\n', ' ')), text);
        QCOMPARE(rewritten(QByteArray(text).replace(' ', '\n')), text);
    }

    void aCharacterMayStraddleTheBlocksThatAreRead() {
        for (int shift = 0; shift < 3; ++shift) {
            const QByteArray padding = QByteArray(shift, ' ') + QByteArray("\u200B").repeated(10'000);
            QCOMPARE(rewritten("1 3\nh" + padding + "nt"), hanoiWritten);
        }
    }

    void eachPuzzleIsFoundByItsId() {
        for (const ui::PuzzleDescription* description : ui::puzzleDescriptions()) {
            QCOMPARE(ui::puzzleDescription(description->id()), description);
        }
        QVERIFY(!ui::puzzleDescription("chess"));
    }
};

TRIPTYCH_TEST(RecognitionTest)

} // namespace triptych::tests

#include "recognition_test.moc"
