#include "core/common/random.h"
#include "core/hanoi/editing.h"
#include "core/hanoi/generator.h"
#include "core/hanoi/hint.h"
#include "core/hanoi/levels.h"
#include "core/hanoi/move_line.h"
#include "core/hanoi/trace/growth.h"
#include "core/hanoi/trace/milestones.h"
#include "core/hanoi/trace/recursion.h"
#include "core/hanoi/trace/routes.h"
#include "core/hanoi/trace/state_graph.h"
#include "core/hanoi/trace/table.h"
#include "tests/core/hanoi/hanoi_oracle.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

namespace triptych::tests {

using namespace hanoi;
using namespace hanoi_oracle;

class HanoiTeachingTest : public QObject {
    Q_OBJECT

    static std::vector<Puzzle> smallPuzzles() {
        std::vector<Puzzle> puzzles{puzzleOf("hxn", "2", "2"), puzzleOf("hxn", "113", "223")};
        for (int seed = 0; seed < 80; ++seed) {
            puzzles.push_back(
                generate(1 + seed % 5, seed, seed % 4 == 0 ? Arrangement::Towers : Arrangement::Scattered));
        }
        return puzzles;
    }

private slots:
    void followingHintsTakesTheFewestMoves() {
        for (const Puzzle& puzzle : smallPuzzles()) {
            const int fewest = fewestMoves(puzzle);
            MoveLine attempt(puzzle);
            for (int step = 0; step < fewest; ++step) {
                QVERIFY(!attempt.play(hint(puzzle, attempt.stateAt(step))->move));
            }
            QVERIFY(attempt.isFinished());
            QVERIFY(!hint(puzzle, puzzle.goal));
        }
    }

    void aMovesCostEqualsExhaustiveSearch() {
        for (const Puzzle& puzzle : smallPuzzles()) {
            for (const Move move : legalMoves(puzzle.colours, puzzle.start)) {
                const Puzzle rest{puzzle.colours, afterMove(puzzle.start, move), puzzle.goal};
                QCOMPARE(movesLostBy(puzzle, puzzle.start, move),
                         1 + fewestMoves(rest) - fewestMoves(puzzle));
            }
        }
    }

    void aReasonNamesTheDetourAndTheDiskThatWaits() {
        const Timeline task(puzzleOf("hnt", "1", "3"));
        QCOMPARE(reasonAt(task, 0).makesRoomFor, (Task{Task::Kind::Disk, 2, 0, 2}));
        QCOMPARE(reasonAt(task, 1).makesRoomFor, (Task{Task::Kind::Disk, 3, 0, 1}));
        QCOMPARE(reasonAt(task, 3).way, Reason::Way::ForcedDetour);
        QCOMPARE(reasonAt(task, 3).wantedOn, 2);
        QCOMPARE(reasonAt(task, 9).way, Reason::Way::Arrives);
        QVERIFY(!reasonAt(task, 9).makesRoomFor);
        QCOMPARE(reasonAt(Timeline(puzzleOf("th", "12", "11")), 0).way, Reason::Way::ShorterDetour);
    }

    void anAttemptReplaysWhateverWasPlayedFollowedAndCut() {
        Random random(3);
        const Puzzle puzzle = generate(9, 3);
        MoveLine attempt(puzzle);
        std::vector<Position> visited{puzzle.start};
        for (int turn = 0; turn < 3000; ++turn) {
            const int action = turn < 1500 ? 2 : random.below(40);
            if (action == 0) {
                visited.resize(visited.size() - random.below(30));
                attempt.truncate(visited.size() - 1);
            } else if (action == 1) {
                const StepNumber left = distance(puzzle.colours, visited.back(), puzzle.goal);
                attempt.follow(5);
                while (visited.size() <= attempt.length()) {
                    visited.push_back(afterMove(visited.back(), attempt.moveAt(visited.size() - 1)));
                }
                QCOMPARE(distance(puzzle.colours, visited.back(), puzzle.goal), left - 5);
            } else {
                const auto moves = legalMoves(puzzle.colours, visited.back());
                const Move move = moves[random.below(static_cast<int>(moves.size()))];
                QVERIFY(!attempt.play(move));
                visited.push_back(afterMove(visited.back(), move));
            }
        }
        QCOMPARE(attempt.length() + 1, visited.size());
        for (std::size_t step = 0; step < visited.size(); ++step) {
            QCOMPARE(attempt.stateAt(step), visited[step]);
        }
    }

    void anAttemptAtSixtyFourDisksCanBeFinished() {
        const Puzzle puzzle = puzzleOf(std::string(64, 't'), "1", "3");
        MoveLine attempt(puzzle);
        QCOMPARE(attempt.play({0, 2}), BrokenRule::ColourForbids);
        QVERIFY(!attempt.play({0, 1}));
        QVERIFY(!attempt.play({1, 0}));
        attempt.finish();
        QCOMPARE(attempt.length(), Timeline(puzzle).length() + 2);
        QCOMPARE(attempt.stateAt(attempt.length()), puzzle.goal);
        QVERIFY(attempt.isOwnMove(1));
        QVERIFY(!attempt.isOwnMove(2));
    }

    void eachCallOnTheStackIsAChildOfTheOneBefore() {
        for (const Puzzle& puzzle : smallPuzzles()) {
            const Timeline timeline(puzzle);
            for (int step = 0; step < timeline.length(); ++step) {
                const auto stack = timeline.stackAt(step);
                for (std::size_t depth = 1; depth < stack.size(); ++depth) {
                    const auto children = timeline.childrenOf(stack[depth - 1]);
                    QVERIFY(stack[depth].contains(step));
                    QCOMPARE(std::ranges::count(children, stack[depth]), 1);
                    QCOMPARE(children.back().end(), stack[depth - 1].end());
                }
                QCOMPARE((Move{stack.back().task.from, stack.back().task.to}), timeline.moveAt(step));
            }
        }
    }

    void theRecursionEntersAndLeavesEachCallAroundItsMoves() {
        for (const Puzzle& puzzle : smallPuzzles()) {
            const Timeline timeline(puzzle);
            const Recursion recursion(timeline);
            std::vector<Call> running;
            int moves = 0;
            for (int step = 1; step <= recursion.length(); ++step) {
                const Recursion::Frame frame = recursion.stackAt(step).back();
                if (frame.call.task.isSingleMove()) {
                    QCOMPARE(timeline.stackAt(moves++).back(), frame.call);
                } else if (step == frame.entry) {
                    running.push_back(frame.call);
                } else {
                    QCOMPARE(frame.call, running.back());
                    running.pop_back();
                }
                QCOMPARE(recursion.movesDoneBy(step), moves);
                if (!running.empty()) {
                    QCOMPARE(recursion.movesDoneBy(recursion.stepOut(step)), running.back().end());
                }
            }
            QVERIFY(running.empty());
            QCOMPARE(timeline.length(), moves);
        }
    }

    void steppingOverACallMakesAllItsMoves() {
        const Timeline timeline(puzzleOf(std::string(64, 't'), "1", "3"));
        const Recursion recursion(timeline);
        const StepNumber firstCallDone = recursion.stepOver(1 + 1);
        QCOMPARE(recursion.movesDoneBy(firstCallDone), timeline.chapters()[0].end());
        QCOMPARE(recursion.stepOver(firstCallDone), firstCallDone + 1);
        QCOMPARE(recursion.movesDoneBy(recursion.stepOver(firstCallDone + 1)), timeline.chapters()[2].end());
        QCOMPARE(recursion.stepOut(firstCallDone), recursion.length());
    }

    void aWalkOnTheGraphVisitsThePositionsOfItsSteps() {
        for (const int disks : {3, 6, 7, 64}) {
            const Puzzle puzzle = generate(disks, disks, Arrangement::Scattered);
            const StateGraph graph(puzzle.colours);
            MoveLine attempt(puzzle);
            attempt.follow(Timeline(puzzle).length() / 3);
            QVERIFY(!attempt.play(legalMoves(puzzle.colours, attempt.stateAt(attempt.length())).back()));
            attempt.finish();
            const auto walk = graph.walkOf(attempt);
            QCOMPARE(walk.back().node, graph.indexOf(puzzle.goal));
            for (std::size_t index = 1; index < walk.size(); ++index) {
                QCOMPARE(graph.indexOf(attempt.stateAt(walk[index].step)), walk[index].node);
                QCOMPARE(graph.indexOf(attempt.stateAt(walk[index].step - 1)), walk[index - 1].node);
            }
        }
    }

    void addedDisksCarryOnThePattern() {
        QCOMPARE(resized(puzzleOf("xnx", "1", "2"), 5), puzzleOf("xnxnx", "1", "2"));
        QCOMPARE(resized(puzzleOf("hnt", "123", "3"), 4), puzzleOf("hntt", "1233", "3"));
        QCOMPARE(resized(puzzleOf("hnt", "123", "3"), 2), puzzleOf("hn", "12", "3"));
        QCOMPARE(withoutDisk(puzzleOf("hnt", "123", "3"), 1), puzzleOf("ht", "13", "3"));
    }

    void eachCellOfTheTableIsRightAndUsesOnlyTheRowAbove() {
        for (const Puzzle& puzzle : smallPuzzles()) {
            const Plan plan(puzzle);
            const Table table(plan);
            QVERIFY(table.columnOf(plan.wholeTask()) >= 0);
            for (int cell = 0; cell < table.cellCount(); ++cell) {
                const Task task = table.taskOf(cell);
                QCOMPARE(plan.cost(task), fewestMoves(plan.puzzleOf(task)));
                for (const Task used : plan.split(task)) {
                    QVERIFY(used.isSingleMove() ||
                            (used.disks == task.disks - 1 && table.columnOf(used) >= 0));
                }
            }
        }
    }

    void theRouteOfEachTaskIsPicturedByPositionsOfItsSolution() {
        for (const Puzzle& puzzle : smallPuzzles()) {
            const Timeline timeline(puzzle);
            const Plan& plan = timeline.plan();
            const std::vector<Task> tasks = tasksOfSolution(plan);
            QVERIFY(std::ranges::is_sorted(tasks, std::greater(), &Task::disks));
            for (int step = 0; step < timeline.length(); ++step) {
                for (const Call& call : timeline.stackAt(step)) {
                    if (!call.task.isSingleMove()) {
                        QCOMPARE(std::ranges::count(tasks, call.task), 1);
                        Position reached = timeline.stateAt(call.end());
                        reached.resize(call.task.disks);
                        QCOMPARE(positionsAlong(plan, plan.route(call.task), call.task).back(), reached);
                    }
                }
            }
        }
    }

    void pendingMovesLeadFromTheLargestMisplacedDiskToTheNextMove() {
        for (const Puzzle& puzzle : smallPuzzles()) {
            const std::vector<Reason> pending = pendingMoves(puzzle, puzzle.start);
            QCOMPARE(pending.empty(), puzzle.start == puzzle.goal);
            if (pending.empty()) {
                continue;
            }
            const int largest = pending.front().disk;
            QVERIFY(puzzle.start[largest] != puzzle.goal[largest]);
            QVERIFY(std::equal(puzzle.start.begin() + largest + 1, puzzle.start.end(),
                               puzzle.goal.begin() + largest + 1));
            QCOMPARE(pending.back().move, hint(puzzle, puzzle.start)->move);
            for (std::size_t index = 1; index < pending.size(); ++index) {
                QCOMPARE(pending[index].wantedOn,
                         thirdPeg(pending[index - 1].move.from, pending[index - 1].move.to));
            }
        }
    }

    void everyLevelIsSolvedByItsHintsInTheFewestMoves() {
        QCOMPARE(ladder().size(), 30);
        std::optional<Topic> topic;
        int movesBefore = 0;
        for (const auto& [itsTopic, puzzle] : ladder()) {
            const int fewest = fewestMoves(puzzle);
            Position position = puzzle.start;
            for (int moves = 0; moves < fewest; ++moves) {
                position = afterMove(position, pendingMoves(puzzle, position).back().move);
            }
            QCOMPARE(position, puzzle.goal);
            if (std::exchange(topic, itsTopic) == itsTopic) {
                QVERIFY(fewest > movesBefore);
            } else {
                QVERIFY(puzzle.colours.size() <= 2 || itsTopic == Topic::Everything);
            }
            movesBefore = fewest;
        }
    }

    void aGradeTellsForcedDetoursFromShorterOnes() {
        const auto detoursOf = [](const Puzzle& puzzle) {
            return std::pair(gradeOf(puzzle).forcedDetour, gradeOf(puzzle).shorterDetour);
        };
        QCOMPARE(detoursOf(puzzleOf("xnxnx", "1", "2")), std::pair(false, false));
        QCOMPARE(detoursOf(puzzleOf("hnt", "1", "3")), std::pair(true, false));
        QCOMPARE(detoursOf(puzzleOf("th", "12", "11")), std::pair(false, true));
    }

    void harderRandomPuzzlesTakeMoreMoves() {
        for (int seed = 0; seed < 20; ++seed) {
            const auto arrangement = seed % 2 == 0 ? Arrangement::Towers : Arrangement::Scattered;
            const int medium = fewestMoves(generate(Difficulty::Medium, seed, arrangement));
            QVERIFY(fewestMoves(generate(Difficulty::Easy, seed, arrangement)) <= 12);
            QVERIFY(medium >= 15 && medium <= 35);
            QVERIFY(fewestMoves(generate(Difficulty::Hard, seed, arrangement)) >= 40);
        }
    }

    void noShortestSolutionAvoidsAMilestoneUnlessRoutesTie() {
        int ties = 0;
        auto puzzles = smallPuzzles();
        puzzles.push_back(puzzleOf("hh", "21", "12"));
        for (const Puzzle& puzzle : puzzles) {
            const Timeline timeline(puzzle);
            const auto found = milestones(timeline);
            QCOMPARE(found.back().position, puzzle.goal);
            bool avoidable = false;
            for (std::size_t index = 1; index + 1 < found.size(); ++index) {
                const auto without = distancesFrom(puzzle.colours, puzzle.start, found[index].position);
                avoidable |= without.contains(puzzle.goal) && without.at(puzzle.goal) == timeline.length();
            }
            QCOMPARE(avoidable, routesTie(timeline));
            ties += avoidable ? 1 : 0;
        }
        QVERIFY(ties > 0);
    }

    void theGraphHasEveryLegalMoveAsAnEdgeOfLengthOne() {
        const Puzzle puzzle = puzzleOf("xthnxh", "1", "3");
        const StateGraph graph(puzzle.colours);
        QCOMPARE(graph.nodes().size(), 729U);
        std::set<std::pair<int, int>> legal;
        std::set<std::array<int, 3>> places;
        for (const auto& node : graph.nodes()) {
            places.insert(node.weights);
            for (const Position& after : neighbours(puzzle.colours, node.position)) {
                legal.emplace(graph.indexOf(node.position), graph.indexOf(after));
            }
        }
        QCOMPARE(places.size(), 729U);
        std::set<std::pair<int, int>> drawn;
        for (const auto& edge : graph.edges()) {
            int apart = 0;
            for (const Peg peg : allPegs) {
                apart += std::abs(graph.nodes()[edge.first].weights[peg] -
                                  graph.nodes()[edge.second].weights[peg]);
            }
            QCOMPARE(apart, 2);
            if (edge.forwards) {
                drawn.emplace(edge.first, edge.second);
            }
            if (edge.backwards) {
                drawn.emplace(edge.second, edge.first);
            }
        }
        QVERIFY(drawn == legal);
    }

    void alternatingColoursGrowAsSlowlyAsPink() {
        const Puzzle alternating = puzzleOf("xnxnx", "1", "2");
        QCOMPARE(growthOf(alternating).back(), 31);
        QCOMPARE(growthOf(recoloured(alternating, {Colour::BlueGreen})),
                 (std::vector<StepNumber>{1, 5, 15, 43, 119}));
    }
};

TRIPTYCH_TEST(HanoiTeachingTest)

} // namespace triptych::tests

#include "hanoi_teaching_test.moc"
