#include "ui/puzzles/knights/description/test_design.h"

#include "core/knights/checker.h"
#include "core/knights/editing.h"
#include "core/knights/testing/inputs.h"
#include "core/knights/testing/mistakes.h"
#include "ui/puzzles/knights/core_names.h"

#include <QCoreApplication>

#include <algorithm>
#include <sstream>

namespace triptych::ui::knights {
namespace {

using namespace triptych::knights::testing;

constexpr int widestModelledRadius = 20;

BoardMaker boards(GridSize least, GridSize most, int fewestKnights, int mostKnights) {
    return [=](Random& random) {
        return TestBoard{randomBoard(random, least, most, fewestKnights, mostKnights)};
    };
}

BoardMaker exposing(const Belief& belief) {
    return [belief](Random& random) {
        const std::optional<Puzzle> found = boardThatExposes(belief, random);
        return found ? TestBoard{*found} : TestBoard{};
    };
}

TestBoard knightUnderKing(Random& random) {
    return {withKnightUnderKing(randomBoard(random, {4, 4}, {8, 8}, 0, 3))};
}

/// Has a piece on the last row and one in the last column.
BoardMaker corners(GridSize least, GridSize most) {
    return [=](Random& random) {
        return TestBoard{withPiecesInCorners(
            {random.between(least.rows, most.rows), random.between(least.columns, most.columns)}, random)};
    };
}

MistakeModel believing(const Belief& belief, const QString& sentence, const QString& viewId) {
    const auto explains = [belief](const Puzzle& puzzle, const TestResult& result) {
        std::istringstream output(result.output.toStdString());
        const std::optional<int> given = Checker(puzzle).review(output).given;
        // A program that finds no gathering prints whatever it uses for infinity.
        const std::optional<int> believed = movesBelieved(puzzle, belief);
        return result.hasAnswer() && (!believed || given == believed);
    };
    return {{sentence, viewId}, onBoard<Puzzle>(explains), exposing(belief)};
}

/// Reading or writing out of bounds has no one result, so such a mistake is known by where it shows.
MistakeModel failingOnlyWhere(bool (*holds)(const Puzzle&), BoardMaker expose, const QString& sentence) {
    const auto explains = [holds](const Puzzle& puzzle, const TestResult& /*result*/) {
        return holds(puzzle);
    };
    return {{sentence}, onBoard<Puzzle>(explains), std::move(expose), 0.6};
}

class KnightsTests {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::KnightsTests)

public:
    static std::vector<InputFamily> families() {
        using enum InputFamily::Kind;
        const auto example = [](Random& /*random*/) {
            return TestBoard{Puzzle{{8, 8}, {3, 3}, {{2, 0}, {7, 0}, {0, 7}, {7, 7}}}};
        };
        const auto pickupBeyond = [](int radius, int tests) {
            return InputFamily{
                tr("The king must be picked up more than %n square(s) from his start", nullptr, radius),
                exposing({.pickupRadius = radius}), tests};
        };
        const auto impossible = [](Random& random) { return TestBoard{impossibleBoard(random)}; };
        const GridSize largest = largestTaskBoard;
        return {
            {tr("The task's example"), example, 1, 0},
            {tr("The king alone"), boards({2, 2}, {8, 8}, 0, 0)},
            {tr("One knight"), boards({3, 3}, {8, 8}, 1, 1), 1, 4},
            {tr("A knight on the king's square"), knightUnderKing, 1, 2},
            {tr("Riding saves moves"), exposing({.pickupRadius = neverRides}), 1, 2},
            {tr("It is not best to fetch the king from his own square"),
             exposing({.pickupRadius = 0, .kingMayWalk = false}), 1, 2},
            {tr("The king must step diagonally"), exposing({.kingStepsDiagonally = false}), 1, 2},
            {tr("The edge of the board lengthens a knight's way"), exposing({.knightsStayOnBoard = false}), 1,
             2},
            {tr("The best square for the knights alone is not the best for all"),
             exposing({.meetingSuitsKingToo = false}), 1, 2},
            {tr("The king must walk before he rides"), exposing({.pickupRadius = 0}), 0},
            pickupBeyond(1, 1),
            pickupBeyond(2, 1),
            pickupBeyond(4, 1),
            pickupBeyond(8, 0),
            pickupBeyond(widestModelledRadius, 1),
            {tr("A small board"), boards({2, 2}, {6, 6}, 1, 6), 0, 20},
            {tr("A narrow board, where knights cannot reach every square"), boards({5, 2}, {14, 2}, 2, 5), 1,
             3},
            {tr("More columns than rows"), boards({2, 9}, {5, 26}, 2, 8), 1, 3},
            {tr("Row numbers with two digits"), corners({10, 3}, {14, 8}), 1, 1},
            {tr("A board of middle size"), boards({6, 6}, {20, 20}, 2, 40), 1, 6},
            {tr("A knight on every square of a small board"), boards({3, 4}, {8, 8}, 64, 64), 0},
            {tr("The pieces cannot gather"), impossible, 0, 2, Extended},
            {tr("A single row or column"), boards({1, 1}, {9, 1}, 0, 1), 0, 1, Extended},
            {tr("Columns after Z"), boards({2, 27}, {12, 40}, 1, 10), 0, 1, Extended},
            {tr("The largest board, with a piece in each corner"), corners(largest, largest), 1, 1, Large},
            {tr("The largest board, with some knights"), boards(largest, largest, 10, 300), 1, 1, Large},
            {tr("The largest board, with a knight on every square"),
             boards(largest, largest, largest.area(), largest.area()), 1, 1, Largest}};
    }

    static std::vector<MistakeModel> mistakes() {
        std::vector<MistakeModel> models{
            believing({.pickupRadius = neverRides},
                      tr("Your answers match a program in which the king never rides."), "detour"),
            believing(
                {.pickupRadius = 0, .kingMayWalk = false},
                tr("Your answers match a program in which a knight always fetches the king from his own square. He may also walk, part or all of the way."),
                "detour"),
            believing({.pickupRadius = 0},
                      tr("Your answers match a program that picks the king up only on his own square."),
                      "detour"),
            believing(
                {.kingStepsDiagonally = false},
                tr("Your answers match a program in which the king cannot step diagonally. His distance is the larger of the two differences, not their sum."),
                "heat"),
            believing(
                {.knightsStayOnBoard = false},
                tr("Your answers match a program whose knights may jump off the board. Near an edge a distance depends on more than the offset."),
                "search"),
            believing(
                {.meetingSuitsKingToo = false},
                tr("Your answers match a program that chooses the meeting square for the knights alone, and adds the king afterwards."),
                "heat")};
        for (int radius = 1; radius <= widestModelledRadius; ++radius) {
            models.push_back(believing(
                {.pickupRadius = radius},
                tr("Your answers match a program that picks the king up only within %n square(s) of his start.",
                   nullptr, radius),
                "detour"));
        }
        const auto isSlowWhenLarge = [](const Puzzle& puzzle, const TestResult& result) {
            return result.verdict == TestVerdict::OutOfTime && puzzle.size.area() >= 100;
        };
        models.push_back(
            {{tr("Your program is right on small boards, but too slow on large ones. Trying every meeting square with every pickup square and every knight is over a billion steps on a full board."),
              "layers"},
             onBoard<Puzzle>(isSlowWhenLarge)});
        std::ranges::move(mistakesKnownByPlace(), std::back_inserter(models));
        return models;
    }

private:
    static std::vector<MistakeModel> mistakesKnownByPlace() {
        const auto hasTwoDigitRow = [](const Puzzle& puzzle) {
            const auto isHigh = [](Cell square) { return square.row >= 9; };
            return isHigh(puzzle.king) || std::ranges::any_of(puzzle.knights, isHigh);
        };
        const QString tooSmall = tr(
            "Your program fails only on boards with more than %1 rows. Are its arrays large enough for 40 rows and 26 columns?");
        return {
            failingOnlyWhere(
                [](const Puzzle& puzzle) { return puzzle.knights.empty(); }, boards({2, 2}, {8, 8}, 0, 0),
                tr("Your program fails only when there is no knight. The king alone needs 0 moves.")),
            failingOnlyWhere(
                [](const Puzzle& puzzle) { return hasKnightOn(puzzle, puzzle.king); }, knightUnderKing,
                tr("Your program fails only when a knight starts on the king's square. The task allows that.")),
            failingOnlyWhere(
                hasTwoDigitRow, corners({10, 4}, {12, 8}),
                tr("Your program fails only when a row number has two digits. Does it read the row as one character?")),
            failingOnlyWhere([](const Puzzle& puzzle) { return puzzle.size.rows > 30; },
                             corners({33, 4}, {40, 26}), tooSmall.arg(30)),
            failingOnlyWhere([](const Puzzle& puzzle) { return puzzle.size.rows > 26; },
                             corners({29, 4}, {40, 26}), tooSmall.arg(26)),
            failingOnlyWhere(
                [](const Puzzle& puzzle) { return puzzle.size.rows != puzzle.size.columns; },
                corners({4, 7}, {6, 8}),
                tr("Your program fails only on boards that are not square. The first number is the rows, and a square's letter is its column: are the two swapped?")),
            failingOnlyWhere(
                [](const Puzzle& puzzle) { return std::max(puzzle.size.rows, puzzle.size.columns) > 8; },
                corners({9, 9}, {12, 12}),
                tr("Your program fails only on boards larger than 8 × 8. Are its arrays large enough for 40 rows and 26 columns?"))};
    }
};

} // namespace

TestDesign makeTestDesign() {
    return {KnightsTests::families(), KnightsTests::mistakes(), simplifying(simplerThan),
            onBoard<Puzzle>(isWithinTask)};
}

} // namespace triptych::ui::knights
