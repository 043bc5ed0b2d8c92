#include "core/common/error_code.h"
#include "core/knights/format.h"
#include "core/links/format.h"
#include "core/text/collection.h"
#include "core/text/puzzle_text.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <array>

namespace triptych::tests {
namespace {

constexpr std::array singlePuzzles{"8 8\nD 4\nA 3 A 8\n",
                                   "8\n8\nD\n4\nA\n7\n",
                                   "8 2\nA 1\nB 2\n",
                                   "8 8 D 4 A 3\n",
                                   "1 3\nhnt\n",
                                   "2 3\nhh\n",
                                   "1 3 x\n",
                                   "4\nR...\nG.G.\nR...\n..BB\n",
                                   "3 2\n1 1\n2 2\n3 3\n",
                                   "3 4\n1001\n2002\n3003\n",
                                   "3 2\nAA\n11\n22\n",
                                   "3 1\n12\n.\n12\n",
                                   "2\n2 3\nA.A\nB.B\n",
                                   "2 3\n2\nA.A\nB.B\n",
                                   "2 4\nA1B2\nA1B2\n",
                                   "3\n#A.\n#A.\n###\nwall 1 2 down\n",
                                   "2 3\n[.[\nab^\n",
                                   "https://puzz.link/p?numlin/2/1/11\n",
                                   "SIZE 3X2\nLINE_NUM 1\nLINE#1 (0,0)-(2,0)\n"};

std::vector<int> firstLinesOf(std::string_view text) {
    std::vector<int> lines;
    for (const PuzzlePart& part : splitPuzzles(text)) {
        lines.push_back(part.firstLine);
    }
    return lines;
}

} // namespace

class CollectionTest : public QObject {
    Q_OBJECT

private slots:
    void anyTwoPuzzlesAreSplitWhereTheyWereJoined() {
        for (const std::string first : singlePuzzles) {
            QVERIFY2(splitPuzzles(first).size() == 1, first.c_str());
            for (const char* title : {"", "Second one\n----\n"}) {
                for (const char* second : singlePuzzles) {
                    const std::string text = first + title + second;
                    const std::vector<PuzzlePart> parts = splitPuzzles(text);
                    QVERIFY2(parts.size() == 2 && parts[0].text == first, text.c_str());
                }
            }
        }
    }

    void collectionsAreSplit_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QList<int>>("firstLines");
        const auto row = [](const char* name, const char* text, const QList<int>& lines) {
            QTest::newRow(name) << QByteArray(text) << lines;
        };
        row("nothing", "", {1});
        row("not text", "1 3\nh\n1 2\n\1", {1});
        row("Windows line ends", "# By me\r\n2\r\nAA\r\n..\r\n\r\n2\r\nBB\r\n..\r\n0 0\r\n", {1, 6});
        row("labels", "Input\nA size.\nInput:\n1 3\nh\nOutput:\n1 3\nInput:\nA.A\nB.B\n", {1, 9});
        row("words of squares", "D4A3\nD4A8H1\n", {1, 2});
        row("one line of addresses", "?numlin/2/1/11 ?numlin/2/1/22", {1, 1});
        row("pzprv3", "pzprv3\nnumlin\n1\n2\n1 1\n0\npzprv3\nnumlin\n1\n2\n1 1\n0\n", {1, 7});
        row("bare grids", "A.A\nB.B\n\nA..\n..A\n", {1, 4});
        row("a blank line in a bare grid", "A..\nB.B\n\n...\n..A\n", {1});
        row("a pasted answer", "8 8\nD 4\n0\n", {1});
    }

    void collectionsAreSplit() {
        QFETCH(const QByteArray, text);
        const std::vector<int> lines = firstLinesOf(text.toStdString());
        QTEST(QList<int>(lines.begin(), lines.end()), "firstLines");
    }

    void aFaultStaysWithItsPuzzleAndKeepsItsLine() {
        const std::vector<PuzzlePart> parts =
            splitPuzzles("3\nA.A\n2\nAA\n..\n..\n2\n#A\n#A\n3 3\nA 1\nB 2\nB 2\n");
        QCOMPARE(parts.size(), 4U);
        const auto textOf = [&](int part) {
            return readPuzzleText(parts[part].text, parts[part].firstLine).value();
        };
        QCOMPARE(links::parsePuzzle(textOf(0)).error().code, ErrorCode::RowsMissing);
        QCOMPARE(links::parsePuzzle(textOf(1)).error().place, (TextPlace{6, 1}));
        QVERIFY(links::parsePuzzle(textOf(2)));
        QCOMPARE(knights::parsePuzzle(textOf(3)).error().arguments, (std::vector<std::string>{"B2", "12"}));
    }

    void aTitleThatMayBeASizeIsRefused() {
        for (const std::string title :
             {"Size: 3 3", "Board 5x4", "N = 5", "Rows: 3\nColumns: 3", "Kích thước 6"}) {
            QCOMPARE(knights::readPuzzle(title + "\nA1B2C3").error().code, ErrorCode::SizeInTitle);
        }
        for (const std::string title : {"Size: 8 8", "Test 3", "Lesson 1, part 2", "2024 2025 Homework"}) {
            QVERIFY2(knights::readPuzzle(title + "\nA1B2C3"), title.c_str());
        }
    }
};

TRIPTYCH_TEST(CollectionTest)

} // namespace triptych::tests

#include "collection_test.moc"
