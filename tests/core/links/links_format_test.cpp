#include "core/common/error_code.h"
#include "core/common/limits.h"
#include "core/common/random.h"
#include "core/links/format.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <numeric>

namespace triptych::tests {
namespace {

/// Pairs anywhere, in reading order: lettered while the alphabet lasts, otherwise numbered from 1.
links::Puzzle scatteredPairs(GridSize size, int pairs, Random& random) {
    std::vector<int> cells(size.area());
    std::iota(cells.begin(), cells.end(), 0);
    random.shuffle(cells);
    links::Puzzle puzzle{size, {}};
    for (int pair = 0; pair < pairs; ++pair) {
        const auto [first, second] = std::minmax(cells[2 * pair], cells[2 * pair + 1]);
        const std::string label =
            pairs > 26 ? std::to_string(pair + 1) : std::string(1, static_cast<char>('A' + pair));
        puzzle.pairs.push_back({label, {size.cellAt(first), size.cellAt(second)}});
    }
    std::ranges::sort(puzzle.pairs, {}, [](const links::Pair& pair) { return pair.ends[0]; });
    return puzzle;
}

/// As a spreadsheet exports the board, with empty fields for its free cells.
std::string sheetOf(const links::Puzzle& puzzle, char delimiter) {
    std::vector<std::string> cells(puzzle.size.area());
    for (const links::Pair& pair : puzzle.pairs) {
        cells[puzzle.size.indexOf(pair.ends[0])] = cells[puzzle.size.indexOf(pair.ends[1])] = pair.label;
    }
    std::string sheet;
    for (int index = 0; index < puzzle.size.area(); ++index) {
        sheet += cells[index] + ((index + 1) % puzzle.size.columns == 0 ? '\n' : delimiter);
    }
    return sheet;
}

} // namespace

class LinksFormatTest : public QObject {
    Q_OBJECT

private slots:
    void exchangeFormatsAreRead_data() {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        row("puzz.link", "https://puzz.link/p?numlin/3/2/1g1-1a-1ag");
        row("the editor at pzv.jp", "http://pzv.jp/p.html?numlin_edit/3/2/1g1-1a-1ag/");
        row("in a sentence", "Homework\nTry https://puzz.link/p?numlin/3/2/1g1-1a-1ag.");
        row("with parameters", "<https://puzz.link/p?type=player&numlin/v:/3/2/1g1+01a-1ag&from=mail>");
        row("in capitals", "NUMLIN/3/2/1G1-1A-1AG");
        row("the clue 0", "?numlin/3/2/0g0-1a-1ag");
        row("pzprv3", "pzprv3.1\nnumlin\n2\n3\n1 . 1 \n26 26 . \n1 1 \n0 0 \n0 0 0 \nhistory:{\n}\n");
        row("design contest", "SIZE 3X2\nLINE_NUM 2\n\nLINE#26 (1,1)-(0,1)\nLINE#1 (0,0)-(2,0)\n");
        row("with layers", "size 3x2x1\nline_num 2\nline#1 (0,0,1) (2,0,1)\nline#26 (0,1,1) (1,1,1)\n");
    }

    void exchangeFormatsAreRead() {
        QFETCH(const QByteArray, bytes);
        const Result<links::Puzzle> puzzle = links::readPuzzle(bytes.toStdString());
        QVERIFY(puzzle);
        QCOMPARE(links::writePuzzle(*puzzle), "2 3\n1 . 1\n26 26 .\n");
    }

    void damagedExchangeFilesAreRefused_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("code");
        QTest::addColumn<int>("line");
        const auto row = [](const QByteArray& text, ErrorCode code, int line) {
            QTest::newRow(QByteArray(text).replace('\n', '|').constData())
                << text << static_cast<int>(code) << line;
        };
        using enum ErrorCode;
        row("https://puzz.link/p?slither/5/5/cbc", OtherPuzzle, 1);
        row("?numlin/99999/99999/1z1", SideOutOfRange, 1);
        row("?numlin/3", AddressIncomplete, 1);
        row("?numlin/3/2/1g1h", AddressCropped, 1);
        row("?numlin/3/2/1g1j", AddressTooLong, 1);
        row("?numlin/3/2/1g1i2", AddressTooLong, 1);
        row("?numlin/3/2/1g1h-1", AddressCharacter, 1);
        row("?numlin/3/2/1g.i", UnknownClue, 1);
        row("?numlin/2/1/11 ?numlin/2/1/22", SeveralPuzzles, 1);
        row("?numlin/2/1/11\n?numlin/2/1/22", SeveralPuzzles, 2);
        row("pzprv3\nslither\n1\n2\n1 1\n", OtherPuzzle, 2);
        row("pzprv3\nnumlin\n1\n", PzprIncomplete, 3);
        row("pzprv3\nnumlin\n2\n2\n1 1\n", RowsMissing, 5);
        row("pzprv3\nnumlin\n1\n2\n1 -\n", UnknownClue, 5);
        row("pzprv3\nnumlin\n1\n2\n1 1\n0\npzprv3\n", SeveralPuzzles, 7);
        row("SIZE 3X2X4\nLINE_NUM 0\n", ContestLayers, 1);
        row("SIZE 3X2\nLINE_NUM 2\nLINE#1 (0,0)-(2,0)\n", ContestLineCount, 3);
        row("SIZE 3X2\nLINE_NUM 1\nLINE#1 (0,0)-(2\n", ContestLineExpected, 3);
        row("SIZE 3X2\nLINE_NUM 1\nLINE#1 (0,0)-(-2,0)\n", ContestLineExpected, 3);
        row("SIZE 3X2\nLINE_NUM 1\nLINE#1 (0,0)-(0,2)\n", EndOffBoard, 3);
        row("SIZE 3X2\nLINE_NUM 1\nLINE#1 (0,0)-(0,0)\n", CellTaken, 3);
    }

    void damagedExchangeFilesAreRefused() {
        QFETCH(const QByteArray, bytes);
        const Result<links::Puzzle> puzzle = links::readPuzzle(bytes.toStdString());
        QVERIFY(!puzzle);
        QTEST(static_cast<int>(puzzle.error().code), "code");
        QTEST(puzzle.error().place.line, "line");
    }

    void addressesAreWrittenAsTheSiteDoes() {
        const auto addressOf = [](const char* text) {
            return links::writePuzzLink(links::readPuzzle(text).value());
        };
        QCOMPARE(addressOf("R...\nG.G.\nR...\n..BB"), "https://puzz.link/p?numlin/4/4/1i2g2g1k33");
        QCOMPARE(addressOf("AA...\n.....\n.....\n.....\n....."), "https://puzz.link/p?numlin/5/5/11zi");
        QCOMPARE(addressOf("15 16 256 4096\n15 16 256 4096"),
                 "https://puzz.link/p?numlin/4/2/f-10+100=000f-10+100=000");
    }

    void whatIsWrittenIsReadBack() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const GridSize size{random.between(1, 14), random.between(2, 14)};
            const GridSize turned = round % 2 == 0 ? size : GridSize{size.columns, size.rows};
            const links::Puzzle puzzle = scatteredPairs(turned, random.between(1, size.area() / 2), random);
            QVERIFY2(links::readPuzzle(links::writePuzzle(puzzle)) == puzzle,
                     links::writePuzzle(puzzle).c_str());
        }
    }

    void aSheetIsReadWithItsSizeAndNeverMisreadWithout() {
        Random random(2);
        for (int round = 0; round < 1500; ++round) {
            const GridSize size{random.between(2, 6), random.between(2, 6)};
            const links::Puzzle puzzle = scatteredPairs(size, random.between(1, size.area() / 2), random);
            const char delimiter = std::string_view(",;\t")[round % 3];
            const std::string sheet = sheetOf(puzzle, delimiter);
            for (const auto& [first, second] :
                 {std::pair(size.rows, size.columns), std::pair(size.columns, size.rows)}) {
                const std::string sized =
                    std::to_string(first) + delimiter + std::to_string(second) + '\n' + sheet;
                QVERIFY2(links::readPuzzle(sized) == puzzle, sized.c_str());
            }
            const Result<links::Puzzle> bare = links::readPuzzle(sheet);
            QVERIFY2(bare ? *bare == puzzle : bare.error().code == ErrorCode::EmptyEdge, sheet.c_str());
        }
    }

    void aCroppedFileIsNeverTakenForAnotherPuzzle() {
        Random random(3);
        for (int round = 0; round < 60; ++round) {
            const GridSize size{random.between(2, 5), random.between(2, 5)};
            const links::Puzzle puzzle = scatteredPairs(size, random.between(1, size.area() / 2), random);
            const std::string sizeLine =
                std::to_string(size.rows) + ',' + std::to_string(size.columns) + '\n';
            for (const std::string& text : {links::writePuzzle(puzzle), links::writePuzzLink(puzzle),
                                            sizeLine + sheetOf(puzzle, ',')}) {
                const links::Puzzle whole = links::readPuzzle(text).value();
                for (std::size_t length = 0; length < text.size(); ++length) {
                    const std::string cropped = text.substr(0, length);
                    QVERIFY2(links::readPuzzle(cropped).value_or(whole) == whole, cropped.c_str());
                }
            }
        }
    }

    void theLargestGridIsReadBackAsTextAndAsAnAddress() {
        Random random(1);
        const GridSize size{maxBoardSide, maxBoardSide};
        const links::Puzzle puzzle = scatteredPairs(size, size.area() / 2 - 100, random);
        QVERIFY(links::readPuzzle(links::writePuzzle(puzzle)) == puzzle);
        QVERIFY(links::readPuzzle(links::writePuzzLink(puzzle)) == puzzle);
    }

    void aRowThatSpellsALabelIsWrittenWithSpaces() {
        const std::string text = "2 5\nI N P U T\nT U P N I\n";
        QCOMPARE(links::writePuzzle(links::readPuzzle(text).value()), text);
    }

    void aDraftMayHaveLoneEndsAndNoPairs() {
        const links::Draft draft{{{2, 3}, {{"A", {{{0, 0}, {0, 2}}}}}}, {{"C", {1, 0}}, {"B", {1, 1}}}};
        QCOMPARE(links::writeDraft(draft), "2 3\nA.A\nCB.\n");
        QVERIFY(links::readDraft("2 3\nA.A\nCB.\n") == draft);
        for (const char* text : {"2\n..\n..\n", "1\n.\n", "1\n12\n", "1 2\n. 12\n"}) {
            const Result<links::Draft> read = links::readDraft(text);
            QVERIFY2(read, text);
            QCOMPARE(links::writeDraft(*read), text);
        }
        QCOMPARE(links::readDraft("2\nAA\nA.\n").error().code, ErrorCode::ThirdEnd);
    }

    void answersAreWrittenInTheBoardsRows() {
        const links::Answer answer{2, 10, 8, 0, 0, 15};
        QCOMPARE(links::writeAnswer(answer, {2, 3}), "2 10 8\n0 0 15\n");
        QVERIFY(links::readAnswer("2 10 8 0 0 15", {2, 3}) == answer);
        QCOMPARE(links::readAnswer("2 10 8 0 0 16", {2, 3}).error().code, ErrorCode::LinksExpected);
    }
};

TRIPTYCH_TEST(LinksFormatTest)

} // namespace triptych::tests

#include "links_format_test.moc"
