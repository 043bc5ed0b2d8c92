#include "core/common/random.h"
#include "core/links/generator.h"
#include "core/links/scoring.h"
#include "core/links/solver/solver.h"
#include "core/links/trace/hole_filling.h"
#include "core/links/trace/negotiation.h"
#include "core/links/trace/search_tree.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <numeric>

namespace triptych::tests {

using namespace links;

/// The algorithms that the Why views teach.
class LinksTraceTest : public QObject {
    Q_OBJECT

    static Puzzle withObstacles(Random& random, GridSize size, int pairs) {
        Puzzle puzzle{size, {}};
        std::vector<int> cells(size.area());
        std::iota(cells.begin(), cells.end(), 0);
        random.shuffle(cells);
        for (int pair = 0; pair < pairs; ++pair) {
            puzzle.pairs.push_back(
                {std::to_string(pair + 1), {size.cellAt(cells[2 * pair]), size.cellAt(cells[2 * pair + 1])}});
        }
        puzzle.obstacles.setBlocked(size.cellAt(cells.back()), random.below(2) == 0);
        for (const Side side : {Right, Down}) {
            puzzle.obstacles.setWall({random.below(size.rows - 1), random.below(size.columns - 1)}, side);
        }
        return puzzle;
    }

    /// By relaxing every link until nothing changes.
    static int leastCost(const Puzzle& puzzle, const PriceBoard& board, int pair) {
        const GridSize size = puzzle.size;
        const auto [start, goal] = puzzle.pairs[pair].ends;
        std::vector<int> cost(size.area(), 1'000'000);
        cost[size.indexOf(start)] = 0;
        for (int turn = 0; turn < size.area() * size.area(); ++turn) {
            const Cell cell = size.cellAt(turn % size.area());
            const bool isEnd = std::ranges::any_of(
                puzzle.pairs, [&](const Pair& any) { return std::ranges::count(any.ends, cell) > 0; });
            for (const Side side : allSides) {
                if (puzzle.canLink(cell, side) && (!isEnd || cell == goal)) {
                    int& least = cost[size.indexOf(cell)];
                    least = std::min(least, cost[size.indexOf(neighbour(cell, side))] +
                                                (isEnd ? 0 : board.priceOf(cell, pair)));
                }
            }
        }
        return cost[size.indexOf(goal)];
    }

private slots:
    void theTeachingSearchObeysWallsAndBlockedCells() {
        Random random(1);
        int covered = 0;
        for (int round = 0; round < 150; ++round) {
            const Puzzle puzzle = withObstacles(random, {3, 4}, random.between(1, 2));
            const Backtracking search(puzzle, {}, {100'000, 100'000});
            QCOMPARE(search.outcome(), solve(puzzle).outcome);
            if (search.outcome() == Outcome::Solved) {
                ++covered;
                QVERIFY(scoreAnswer(puzzle, search.stateAt(search.length()).answer()).isFull());
            }
        }
        QVERIFY(covered > 5);
    }

    void theAvoidableMovesAreExactlyThoseThatTheRulesSave() {
        Random random(4);
        int saved = 0;
        for (int round = 0; round < 20; ++round) {
            const Puzzle puzzle = withObstacles(random, {4, 4}, 2);
            const Backtracking plain(puzzle, {false, false, false}, {100'000, 1'000'000});
            int avoidable = 0;
            for (int step = 0; step < plain.length(); ++step) {
                avoidable += static_cast<int>(plain.eventAt(step).extends() && plain.eventAt(step).avoidable);
            }
            QCOMPARE(plain.nodes() - avoidable, Backtracking(puzzle, {}, {100'000, 0}).nodes());
            saved += avoidable;
        }
        QVERIFY(saved > 0);
    }

    void theTreeHasOneRowForEachBranchAndFollowsTheGuesses() {
        const Puzzle snake{{4, 4}, {{"A", {{{0, 0}, {3, 3}}}}}};
        const Backtracking search(snake, {}, {100'000, 100'000});
        const SearchTree tree(search);
        for (int step = 1; step <= search.length(); ++step) {
            QCOMPARE(tree.nodes()[tree.nodeAt(step)].depth, search.eventAt(step - 1).guesses);
        }
        int row = 0;
        for (const SearchTree::Node& node : tree.nodes()) {
            if (node.verdictStep > 0) {
                QCOMPARE(node.row, row++);
                QCOMPARE(tree.rowsAt(node.verdictStep), row);
            }
        }
        QVERIFY(row > 10);
    }

    void everyRouteIsTheCheapestAtItsPrices() {
        Random random(2);
        for (int round = 0; round < 20; ++round) {
            const Puzzle puzzle = withObstacles(random, {5, 5}, 3);
            const Negotiation negotiation(puzzle);
            for (int step = 0; step < std::min(30, negotiation.length()); ++step) {
                if (const RouteEvent& event = negotiation.eventAt(step); !event.path.empty()) {
                    QCOMPARE(event.cost, leastCost(puzzle, negotiation.stateAt(step), event.pair));
                }
            }
        }
    }

    void fillingKeepsTheAnswerLegalAtEveryStep() {
        Random random(3);
        int flips = 0;
        for (int round = 0; round < 20; ++round) {
            const Puzzle puzzle = withObstacles(random, {7, 7}, 3);
            const HoleFilling filling(puzzle, Negotiation(puzzle).disjointPaths());
            for (int step = 0; step < filling.length(); ++step) {
                const Scorecard card = scoreAnswer(puzzle, answerFrom(puzzle.size, filling.stateAt(step)));
                QVERIFY(!card.fault);
                QCOMPARE(filling.holesAt(step),
                         puzzle.playableArea() - card.cellsCovered - 2 * (3 - card.pairsJoined));
                flips += static_cast<int>(filling.eventAt(step).kind == FillEvent::Kind::Flip);
            }
        }
        QVERIFY(flips > 0);
    }

    void routingAndFillingNearlyCoverAContestBoard() {
        const Puzzle puzzle = generate({{24, 24}, 1, Style::Loose, 12}).puzzle;
        const HoleFilling filling(puzzle, Negotiation(puzzle).disjointPaths());
        QVERIFY(scoreAnswer(puzzle, answerFrom(puzzle.size, filling.stateAt(filling.length()))).score > 1.4);
    }
};

TRIPTYCH_TEST(LinksTraceTest)

} // namespace triptych::tests

#include "links_trace_test.moc"
