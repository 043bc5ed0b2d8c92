#include "ui/puzzles/hanoi/description/test_design.h"

#include "core/hanoi/generator.h"
#include "core/hanoi/plan.h"
#include "core/hanoi/testing/inputs.h"
#include "core/hanoi/testing/mistakes.h"
#include "ui/puzzles/hanoi/core_names.h"

#include <QCoreApplication>

namespace triptych::ui::hanoi {
namespace {

using namespace triptych::hanoi::testing;

constexpr int largestSignedShort = 32'767;
constexpr int largestUnsignedShort = 65'535;

BoardMaker towers(int fewestDisks, int mostDisks, std::string_view letters = "hxnt") {
    return [=](Random& random) { return TestBoard{randomTower(random, fewestDisks, mostDisks, letters)}; };
}

BoardMaker withMoves(int fewest, int most) {
    return [=](Random& random) { return TestBoard{towerWithMoves(random, fewest, most)}; };
}

BoardMaker exposing(Misreading misreading) {
    return [misreading](Random& random) { return TestBoard{towerThatExposes(misreading, random)}; };
}

MistakeModel misreadingModel(Misreading misreading, const QString& sentence) {
    const auto explains = [misreading](const Puzzle& puzzle, const TestResult& result) {
        return result.hasAnswer() && followsFrom(misreading, puzzle, result.output.toStdString());
    };
    return {{sentence, "recursion"}, onBoard<Puzzle>(explains), exposing(misreading)};
}

class HanoiTests {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::HanoiTests)

public:
    static std::vector<InputFamily> families() {
        using enum InputFamily::Kind;
        const auto example = [](Random& /*random*/) { return TestBoard{towerOf("hnt", {0, 2})}; };
        const auto scattered = [](Random& random) {
            const int disks = random.between(2, 7);
            return TestBoard{generate(disks, random.next(), Arrangement::Scattered)};
        };
        const auto solved = [](Random& random) {
            Puzzle puzzle = randomTower(random, 1, 5);
            puzzle.goal = puzzle.start;
            return TestBoard{puzzle};
        };
        return {{tr("The task's example"), example, 1, 0},
                {tr("One disk"), towers(1, 1), 1, 4},
                {tr("Only pink disks"), towers(2, 6, "h")},
                {tr("Only blue-green disks"), towers(2, 6, "x")},
                {tr("Only brown disks"), towers(2, 6, "n")},
                {tr("Only white disks"), towers(2, 6, "t")},
                {tr("A white disk must go by the middle peg"), exposing(Misreading::WhiteIgnored)},
                {tr("The order of the colours matters"), exposing(Misreading::ColoursReversed), 2},
                {tr("Clockwise and anticlockwise differ"), exposing(Misreading::DirectionsSwapped)},
                {tr("The tower does not start on peg 1"), exposing(Misreading::StartFixed), 2},
                {tr("A small tower"), towers(2, 4), 1, 20},
                {tr("A tower of middle height"), towers(5, 8), 3, 6},
                {tr("The start is the goal"), solved, 0, 1, Extended},
                {tr("Scattered disks"), scattered, 0, 6, Extended},
                {tr("Thousands of moves"), withMoves(3'000, 30'000), 1, 1, Large},
                {tr("More moves than a signed 16-bit number holds"),
                 withMoves(largestSignedShort + 1, largestUnsignedShort), 1, 1, Large},
                {tr("The tallest tower"), towers(maxTaskDisks, maxTaskDisks, "h"), 1, 1, Largest},
                {tr("Nearly 100,000 moves"), withMoves(90'000, maxTaskMoves), 1, 1, Largest}};
    }

    static std::vector<MistakeModel> mistakes() {
        using enum Misreading;
        const auto isLong = [](const Puzzle& puzzle, const TestResult& result) {
            return result.verdict != TestVerdict::OutOfTime &&
                   distance(puzzle.colours, puzzle.start, puzzle.goal) > largestSignedShort;
        };
        return {
            misreadingModel(
                WhiteIgnored,
                tr("Your answers match a program that lets a white disk go straight between pegs 1 and 3.")),
            misreadingModel(ColoursIgnored, tr("Your answers match a program that ignores the colours.")),
            misreadingModel(
                ColoursReversed,
                tr("Your answers match a program that reads the colours from the largest disk up. The first letter is the smallest disk.")),
            misreadingModel(
                DirectionsSwapped,
                tr("Your answers match a program that swaps x and n. A blue-green disk (x) goes 1→2→3→1, and a brown one (n) the other way.")),
            misreadingModel(
                PegsFixed,
                tr("Your answers match a program that always moves the tower from peg 1 to peg 3.")),
            misreadingModel(StartFixed, tr("Your answers match a program that always starts from peg 1.")),
            {{tr("Your program fails only when there are more than 32,767 moves. Is its counter a 16-bit number, such as Pascal's integer, or is an array too short?"),
              "growth"},
             onBoard<Puzzle>(isLong),
             withMoves(largestUnsignedShort + 1, maxTaskMoves)}};
    }
};

} // namespace

TestDesign makeTestDesign() {
    return {HanoiTests::families(), HanoiTests::mistakes(), simplifying(simplerThan),
            onBoard<Puzzle>(isWithinTask)};
}

} // namespace triptych::ui::hanoi
