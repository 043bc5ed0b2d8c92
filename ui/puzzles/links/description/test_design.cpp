#include "ui/puzzles/links/description/test_design.h"

#include "core/links/format.h"
#include "core/links/scoring.h"
#include "core/links/testing/inputs.h"
#include "core/links/testing/mistakes.h"
#include "ui/puzzles/links/core_names.h"

#include <QCoreApplication>

namespace triptych::ui::links {
namespace {

using namespace triptych::links::testing;

TestBoard withItsCover(const CoveredBoard& board) {
    const GridSize size = board.puzzle.size;
    return {board.puzzle, writeAnswer(answerFrom(size, board.paths), size)};
}

BoardMaker grids(int shortestSide, int longestSide, int fewestPairs, int mostPairs) {
    return [=](Random& random) {
        const int side = random.between(shortestSide, longestSide);
        return withItsCover(randomBoard(random, {side, side}, random.between(fewestPairs, mostPairs)));
    };
}

MistakeModel patternModel(Mistake mistake, const QString& sentence, const QString& viewId) {
    const auto explains = [mistake](const Puzzle& puzzle, const TestResult& result) {
        const Result<Answer> answer = readAnswer(result.output.toStdString(), puzzle.size);
        return answer && followsFrom(mistake, puzzle, *answer);
    };
    return {{sentence, viewId}, onBoard<Puzzle>(explains)};
}

class LinksTests {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::links::LinksTests)

public:
    /// The task's mix: 5 tests with one pair, 10 with up to four, 15 with N ≤ 15, and 20 unrestricted.
    static std::vector<InputFamily> families() {
        using enum InputFamily::Kind;
        const auto rectangle = [](Random& random) {
            const GridSize size{random.between(2, 4), random.between(5, 7)};
            return withItsCover(randomBoard(random, size, random.between(2, 5)));
        };
        const auto obstacles = [](Random& random) {
            return withItsCover(withObstacles(randomBoard(random, {5, 5}, 5), random));
        };
        return {{tr("A small board with a few pairs"), grids(3, 4, 2, 4), 2, 12},
                {tr("The smallest boards"), grids(2, 3, 1, 2), 1, 2},
                {tr("One pair on a small board"), grids(3, 6, 1, 1), 2, 3},
                {tr("Up to four pairs on a small board"), grids(4, 6, 2, 4), 3, 6},
                {tr("A crowded board, with ends side by side"), grids(4, 6, 6, 12), 2, 4},
                {tr("A small board with several pairs"), grids(5, 6, 4, 7), 2, 6},
                {tr("A rectangle"), rectangle, 0, 3, Extended},
                {tr("Blocked cells and walls"), obstacles, 0, 3, Extended},
                {tr("More than 26 pairs"), grids(8, 8, 27, 30), 0, 1, Extended},
                {tr("All 26 letters"), grids(8, 10, maxTaskPairs, maxTaskPairs), 1},
                {tr("N up to 15"), grids(7, 15, 5, 15), 7, 2, Large},
                {tr("One pair on a large board"), grids(7, maxTaskSide, 1, 1), 3, 1, Large},
                {tr("Up to four pairs on a large board"), grids(7, maxTaskSide, 2, 4), 7, 1, Large},
                {tr("A large board with many pairs"), grids(16, maxTaskSide, 5, maxTaskPairs), 17, 2, Large},
                {tr("The largest board, with 26 pairs"),
                 grids(maxTaskSide, maxTaskSide, maxTaskPairs, maxTaskPairs), 3, 1, Largest}};
    }

    static std::vector<MistakeModel> mistakes() {
        using enum Mistake;
        return {
            patternModel(
                LinksNotReturned,
                tr("Your answers match a program that writes each link in only one of its two cells. Both must have it."),
                "numbers"),
            patternModel(
                BitsInWrongOrder,
                tr("Your answers match a program that gives the sides other values. They are up 1, right 2, down 4 and left 8."),
                "numbers"),
            patternModel(
                ThroughOtherEnds,
                tr("Your answers match a program whose paths may pass through the ends of other colours."),
                "search"),
            patternModel(
                ShortestPathsOnly,
                tr("Your answers match a program that takes only shortest paths. A path may have to go the long way, to let another by or to cover every cell."),
                "search")};
    }
};

} // namespace

TestDesign makeTestDesign() {
    const auto simpler = [](const TestBoard& failing) {
        const auto& puzzle = std::any_cast<const Puzzle&>(failing.board);
        const Answer cover = readAnswer(failing.answer, puzzle.size).value_or(Answer(puzzle.size.area()));
        return collect<std::vector<TestBoard>>(simplerThan(puzzle, cover), withItsCover);
    };
    return {LinksTests::families(), LinksTests::mistakes(), simpler, onBoard<Puzzle>(hasTaskShape)};
}

} // namespace triptych::ui::links
