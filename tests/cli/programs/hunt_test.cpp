#include "core/knights/solver.h"
#include "core/knights/testing/inputs.h"
#include "core/knights/testing/mistakes.h"
#include "tests/cli/puzzles/any_puzzle.h"
#include "tests/support/test_registry.h"
#include "ui/common/testing/hunt.h"
#include "ui/common/testing/test_set.h"

#include <QRegularExpression>
#include <QTest>

#include <sstream>

namespace triptych::tests {
namespace {

using namespace std::chrono_literals;

/// A program, as a function from its input to its output.
using Pretend = std::function<QString(const QString& input)>;

QString solved(const QString& puzzle, const QString& input) {
    const auto read = readAnyPuzzle(input.toStdString(), puzzle);
    return read ? QString::fromStdString(ui::rightAnswerTo(*read->description, {read->board}, {})) : "?";
}

/// Solves the input after changing it.
Pretend misreading(const QString& puzzle, const QString& pattern, const QString& replacement) {
    return [=](QString input) {
        return solved(puzzle, input.replace(QRegularExpression(pattern), replacement));
    };
}

Pretend knightsProgram(const std::function<int(const knights::Puzzle&)>& answer) {
    return [answer](const QString& input) {
        return QString::number(answer(boardIn<knights::Puzzle>(input.toStdString())));
    };
}

Pretend believer(const knights::testing::Belief& belief) {
    return knightsProgram([belief](const knights::Puzzle& puzzle) {
        return knights::testing::movesBelieved(puzzle, belief).value_or(-1);
    });
}

Pretend wrongWhere(bool (*holds)(const knights::Puzzle&)) {
    return knightsProgram([holds](const knights::Puzzle& puzzle) {
        return *knights::fewestMoves(puzzle) + (holds(puzzle) ? 1000 : 0);
    });
}

/// Changes each number of a full cover.
Pretend miswriting(int (*written)(int links)) {
    return [written](const QString& input) {
        QString output;
        for (const QString& number : solved("links", input).simplified().split(u' ')) {
            output += QString::number(written(number.toInt())) + u' ';
        }
        return output;
    };
}

ui::ProgramRunner runnerOf(const Pretend& program) {
    return [program](const ui::PreparedTest& test, int /*patience*/) {
        const QString output = program(QString::fromStdString(test.input));
        std::istringstream stream(output.toStdString());
        const bool isRight = test.check(stream).fault.isEmpty();
        return ui::TestResult{.verdict = isRight ? ui::TestVerdict::Right : ui::TestVerdict::WrongAnswer,
                              .time = 1ms,
                              .output = output.toUtf8()};
    };
}

} // namespace
} // namespace triptych::tests

Q_DECLARE_METATYPE(triptych::tests::Pretend)

namespace triptych::tests {

/// The hunt, on programs that are only functions, so that no process need start.
class HuntTest : public QObject {
    Q_OBJECT

private slots:
    void theModelWithNoMistakeAgreesWithTheSolver() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const knights::Puzzle puzzle = knights::testing::randomBoard(random, {2, 2}, {12, 12}, 0, 5);
            const auto movesWhen = [&puzzle](knights::Riding riding) {
                return knights::solve(startOf(puzzle), riding).gathering->moves;
            };
            QCOMPARE(knights::testing::movesBelieved(puzzle, {}), movesWhen(knights::Riding::Allowed));
            QCOMPARE(knights::testing::movesBelieved(puzzle, {.pickupRadius = 2}),
                     movesWhen(knights::Riding::Nearby));
            QCOMPARE(knights::testing::movesBelieved(puzzle, {.pickupRadius = -1}),
                     movesWhen(knights::Riding::Forbidden));
        }
    }

    void everyFamilyKeepsToTheTaskAndItsAnswersAreRight() {
        Random random(2);
        for (const ui::PuzzleDescription* puzzle : ui::puzzleDescriptions()) {
            const ui::TestDesign design = puzzle->testDesign();
            for (const ui::InputFamily& family : design.families) {
                const ui::TestBoard made = family.make(random);
                QVERIFY2(made.board.has_value(), qPrintable(family.purpose));
                QVERIFY2(design.isWithinTask(made.board) == (family.kind != ui::InputFamily::Kind::Extended),
                         qPrintable(family.purpose));
                std::istringstream answer(ui::rightAnswerTo(*puzzle, made, {}));
                QCOMPARE(
                    readAnyPuzzle(puzzle->write(made.board), puzzle->id()).value().checker()(answer).fault,
                    "");
            }
        }
    }

    void aMistakeIsCaughtShrunkAndNamed_data() {
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<Pretend>("program");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("longestInput");
        const auto row = [](const char* name, const QString& puzzle, const Pretend& program,
                            const QString& cause, int longestInput) {
            QTest::newRow(name) << puzzle << program << cause << longestInput;
        };
        using knights::Puzzle;
        row("no riding", "knights", believer({.pickupRadius = -1}), "never rides", 20);
        for (const int radius : {1, 2, 3, 7, 15}) {
            row(qPrintable(QStringLiteral("radius %1").arg(radius)), "knights",
                believer({.pickupRadius = radius}), QStringLiteral("only within %1 square").arg(radius), 32);
        }
        row("Manhattan", "knights", believer({.kingStepsDiagonally = false}), "diagonally", 20);
        row("no edges", "knights", believer({.knightsStayOnBoard = false}), "off the board", 24);
        row("must ride", "knights", believer({.pickupRadius = 0, .kingMayWalk = false}), "always fetches",
            20);
        row("king last", "knights", believer({.meetingSuitsKingToo = false}), "knights alone", 24);
        row("no knights", "knights", wrongWhere([](const Puzzle& board) { return board.knights.empty(); }),
            "no knight", 8);
        row("one digit", "knights", misreading("knights", R"(([A-Z] \d)\d)", "\\1"), "two digits", 20);
        row("30 rows", "knights", wrongWhere([](const Puzzle& board) { return board.size.rows > 30; }),
            "more than 30 rows", 14);
        row("sides swapped", "knights", misreading("knights", R"(^(\d+) (\d+))", "\\2 \\1"), "swapped", 16);
        row("always wrong", "knights", wrongWhere([](const Puzzle& /*board*/) { return true; }), {}, 8);
        row("seven knights", "knights",
            wrongWhere([](const Puzzle& board) { return board.knights.size() >= 7; }), {}, 40);

        row("no colours", "hanoi", misreading("hanoi", "[xnt]", "h"), "ignores the colours", 6);
        row("no white", "hanoi", misreading("hanoi", "t", "h"), "white disk", 6);
        row("fixed start", "hanoi", misreading("hanoi", "^.", "1"), "starts from peg 1", 6);
        row("fixed pegs", "hanoi", misreading("hanoi", "^. .", "1 3"), "from peg 1 to peg 3", 6);
        row(
            "short counter", "hanoi",
            [](const QString& input) { return solved("hanoi", input).replace("\n32768.", "\n0."); }, "16-bit",
            15);
        row("brown for white", "hanoi", misreading("hanoi", "t", "n"), {}, 6);

        row("one-way links", "links", miswriting([](int links) { return links & 6; }),
            "only one of its two cells", 8);
        row("other bits", "links",
            miswriting([](int links) { return (links & 5) | (links & 2) << 2 | (links & 8) >> 2; }),
            "other values", 8);
    }

    void aMistakeIsCaughtShrunkAndNamed() {
        QFETCH(const QString, puzzle);
        QFETCH(const Pretend, program);
        QFETCH(const QString, cause);
        QFETCH(const int, longestInput);
        const ui::PuzzleDescription& description = *ui::puzzleDescription(puzzle);
        const auto failure = ui::hunt(description, runnerOf(program), {.budget = 30s}).value().failure;
        QVERIFY(failure);
        const QString input = QString::fromStdString(failure->puzzle.input());
        QVERIFY2(input.size() <= longestInput && description.testDesign().isWithinTask(failure->puzzle.board),
                 qPrintable(input));
        QCOMPARE(runnerOf(program)(ui::PreparedTest(failure->puzzle), 1).verdict,
                 ui::TestVerdict::WrongAnswer);
        const QString named = failure->cause.value_or(ui::LikelyCause()).sentence;
        QVERIFY2(cause.isEmpty() ? named.isEmpty() : named.contains(cause),
                 qPrintable(named + u'\n' + input));
    }

    void aRightProgramIsBlamedOnlyForWhatWasAskedFor() {
        const auto neverImpossible = runnerOf(knightsProgram(
            [](const knights::Puzzle& puzzle) { return knights::fewestMoves(puzzle).value_or(99); }));
        const ui::PuzzleDescription& knights = *ui::puzzleDescription("knights");
        QVERIFY(!ui::hunt(knights, neverImpossible, {.budget = 500ms}).value().failure);
        QCOMPARE(ui::hunt(knights, neverImpossible, {.budget = 30s, .isExtended = true})
                     .value()
                     .failure->rightAnswer,
                 "-1\n");
    }

    void aSlowRunIsShrunkOnlyWhileItTakesTwiceTheLimit() {
        const auto slow = [](const ui::PreparedTest& test, int patience) {
            const std::chrono::milliseconds time(
                4 * std::any_cast<const knights::Puzzle&>(test.puzzle.board).size.area());
            return ui::TestResult{.verdict = time > 1s ? ui::TestVerdict::OutOfTime : ui::TestVerdict::Right,
                                  .time = std::min<std::chrono::milliseconds>(time, patience * 1s)};
        };
        const ui::HuntOptions options{
            .budget = 30s, .firstBoards = {knights::Puzzle{{40, 26}, {}, {}}}, .triesOnlyThose = true};
        const auto failure = ui::hunt(*ui::puzzleDescription("knights"), slow, options).value().failure;
        const int area = std::any_cast<const knights::Puzzle&>(failure->puzzle.board).size.area();
        QVERIFY2(area >= 500 && area < 540, QByteArray::number(area));
    }
};

TRIPTYCH_TEST(HuntTest)

} // namespace triptych::tests

#include "hunt_test.moc"
