#include "core/common/random.h"
#include "core/knights/editing.h"
#include "core/knights/generator.h"
#include "core/knights/hint.h"
#include "core/knights/remaining_moves.h"
#include "core/knights/solver.h"
#include "core/knights/timeline.h"
#include "core/knights/trace/search_trace.h"
#include "core/knights/trace/sum_trace.h"
#include "tests/core/knights/exhaustive_search.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <set>

namespace triptych::tests {
namespace {

using namespace knights;

Cell at(std::string_view name) {
    return {std::stoi(std::string(name.substr(1))) - 1, name.front() - 'A'};
}

Puzzle taskExample() {
    return {{8, 8}, at("D4"), {at("A3"), at("A8"), at("H1"), at("H8")}};
}

/// Unlike the generator's, its pieces often cannot gather.
Puzzle anyPuzzle(Random& random, int longestSide, int mostKnights) {
    const GridSize size{random.between(1, longestSide), random.between(1, longestSide)};
    Puzzle puzzle{size, size.cellAt(random.below(size.area())), {}};
    for (int count = random.between(0, mostKnights); count > 0; --count) {
        puzzle = withKnightToggled(puzzle, size.cellAt(random.below(size.area())));
    }
    return puzzle;
}

/// A few random legal moves into a small game, so that knights stack and the king may be mounted.
Position anyPosition(Random& random) {
    Position position = startOf(random.below(4) == 0 ? anyPuzzle(random, 3, 3) : anyPuzzle(random, 5, 2));
    if (!position.knights.empty() && random.below(2) == 0) {
        position.king = position.knights.back();
        // The king's rides, where he has any, are the last of his moves.
        if (const std::vector<Move> moves = kingMoves(position); !moves.empty()) {
            apply(position, moves.back());
        }
    }
    for (int count = random.below(12); count > 0; --count) {
        const int piece = random.between(-1, static_cast<int>(position.knights.size()) - 1);
        const std::vector<Move> moves = piece < 0 ? kingMoves(position) : knightMoves(position, piece);
        if (!moves.empty()) {
            apply(position, moves[random.below(static_cast<int>(moves.size()))]);
        }
    }
    return position;
}

std::map<Cell, int> reachableOf(const HeatMap& map) {
    std::map<Cell, int> moves;
    for (int index = 0; index < map.size.area(); ++index) {
        if (map.moves[index] != noTotal) {
            moves[map.size.cellAt(index)] = map.moves[index];
        }
    }
    return moves;
}

bool playsOut(const Position& start, const Gathering& gathering) {
    const Timeline timeline = timelineOf(start, gathering);
    Position position = start;
    for (int step = 0; step < timeline.length(); ++step) {
        if (refusalOf(position, timeline.moveAt(step))) {
            return false;
        }
        apply(position, timeline.moveAt(step));
        if (position != timeline.stateAt(step + 1)) {
            return false;
        }
    }
    return timeline.length() == gathering.moves && isGathered(position) && position.king == gathering.meeting;
}

} // namespace

class KnightsSolverTest : public QObject {
    Q_OBJECT

private slots:
    void theTasksExampleTakesTenMovesOnlyAtB5() {
        const Gathering gathering = *solve(taskExample()).gathering;
        QCOMPARE(gathering.moves, 10);
        QVERIFY(gathering.ride == (Ride{2, at("D4"), 0, 0}));
        QVERIFY(heatMapOf(startOf(taskExample()))->bestSquares() == std::vector{at("B5")});
        QCOMPARE(solve(startOf(taskExample()), Riding::Forbidden).gathering->moves, 11);
    }

    void pickingTheKingUpNearbyIsNotAlwaysBest() {
        const Position start{{4, 7}, at("G1"), {at("B3"), at("D4"), at("A1")}};
        QCOMPARE(solve(start).gathering->moves, 5);
        QCOMPARE(solve(start, Riding::Nearby).gathering->moves, 6);
        QVERIFY(playsOut(start, *solve(start, Riding::Nearby).gathering));
    }

    void theMovesStillNeededAreExactHoweverManyAreKnown() {
        Random random(4);
        Timeline timeline(startOf(taskExample()));
        for (int step = 0; step < 40; ++step) {
            const Position position = timeline.stateAt(step);
            const std::optional<Hint> hint = hintFor(position);
            timeline.append(hint && random.below(4) > 0 ? hint->move : knightMoves(position, 1).front());
        }
        std::vector<int> expected;
        for (int step = 0; step <= timeline.length(); ++step) {
            expected.push_back(*fewestMoves(timeline.stateAt(step)));
        }
        for (int known = 0; known <= std::ssize(expected); known += 3) {
            QCOMPARE(remainingMoves(timeline, {expected.begin(), expected.begin() + known}), expected);
            Timeline shorter = timeline;
            shorter.truncate(known);
            QCOMPARE(sharedMoves(timeline, shorter), known);
        }
    }

    void kingWalksWhenNoKnightCanReachHim() {
        const Gathering gathering = *solve(Puzzle{{1, 6}, at("A1"), {at("F1")}}).gathering;
        QCOMPARE(gathering.moves, 5);
        QVERIFY(!gathering.ride);
    }

    void knightsThatNeverMeetAreNamed() {
        QVERIFY(solve(Puzzle{{3, 3}, at("A1"), {at("A1"), at("B2")}}).obstacle ==
                (Obstacle{Obstacle::Kind::Stuck, at("B2"), at("A1")}));
        QVERIFY(solve(Puzzle{{2, 8}, at("A1"), {at("A1"), at("C2"), at("B1")}}).obstacle ==
                (Obstacle{Obstacle::Kind::Separated, at("A1"), at("B1")}));
    }

    void aStoppedSolveIsNeverCalledImpossible() {
        const std::stop_source source;
        source.request_stop();
        QVERIFY(solve(taskExample(), source.get_token()).outcome == Outcome::Cancelled);
        QVERIFY(!heatMapOf(startOf(taskExample()), Riding::Allowed, source.get_token()));
    }

    void everySquareCostsWhatSearchingTheWholeGameFinds() {
        Random random(1);
        for (int round = 0; round < 80; ++round) {
            const Position position = anyPosition(random);
            const Riding riding = round % 4 == 0 ? Riding::Forbidden : Riding::Allowed;
            const std::map<Cell, int> expected = searchWholeGame(position, riding);
            QVERIFY(reachableOf(*heatMapOf(position, riding)) == expected);
            for (int index = 0; index < position.size.area(); ++index) {
                const Cell square = position.size.cellAt(index);
                const std::optional<Gathering> gathering = gatherAt(position, square, riding);
                QCOMPARE(gathering.has_value(), expected.contains(square));
                QVERIFY(!gathering ||
                        (gathering->moves == expected.at(square) && playsOut(position, *gathering)));
            }
        }
    }

    void followingHintsTakesTheFewestMovesFromAnyPosition() {
        Random random(2);
        int mounted = 0;
        for (int round = 0; round < 80; ++round) {
            Position position = anyPosition(random);
            mounted += position.carrier ? 1 : 0;
            const std::optional<int> fewest = leastOf(searchWholeGame(position));
            QVERIFY(fewestMoves(position) == fewest);
            for (int left = fewest.value_or(0); left > 0; --left) {
                const Hint hint = *hintFor(position);
                QCOMPARE(hint.plan.moves, left);
                QVERIFY(!refusalOf(position, hint.move));
                apply(position, hint.move);
            }
            QVERIFY(!hintFor(position));
            QCOMPARE(isGathered(position), fewest.has_value());
        }
        QVERIFY(mounted >= 5);
    }

    void largerBoardsAgreeWithTryingEveryRide() {
        Random random(3);
        for (int round = 0; round < 80; ++round) {
            const Puzzle puzzle = anyPuzzle(random, 12, round % 3 == 0 ? 40 : 5);
            const std::map<Cell, int> expected = tryEveryRide(puzzle);
            const HeatMap map = *heatMapOf(startOf(puzzle));
            const Solution solution = solve(puzzle);
            QVERIFY(reachableOf(map) == expected);
            QVERIFY(fewestMoves(puzzle) == leastOf(expected));
            QCOMPARE(solution.outcome == Outcome::Impossible, expected.empty());
            if (solution.gathering) {
                QVERIFY(solution.gathering->moves == leastOf(expected));
                QVERIFY(solution.gathering->meeting == map.bestSquares().front());
                QVERIFY(playsOut(startOf(puzzle), *solution.gathering));
            }
        }
    }

    void distancesEqualBreadthFirstSearch_data() {
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("columns");
        for (const auto& [rows, columns] : std::vector<GridSize>{{1, 1},
                                                                 {2, 160},
                                                                 {160, 3},
                                                                 {4, 4},
                                                                 {4, 17},
                                                                 {5, 5},
                                                                 {5, 6},
                                                                 {6, 6},
                                                                 {7, 5},
                                                                 {8, 8},
                                                                 {9, 9},
                                                                 {5, 160},
                                                                 {160, 5},
                                                                 {40, 26},
                                                                 {160, 160}}) {
            QTest::addRow("%dx%d", rows, columns) << rows << columns;
        }
    }

    void distancesEqualBreadthFirstSearch() {
        QFETCH(int, rows);
        QFETCH(int, columns);
        const GridSize size{rows, columns};
        for (int index = 0; index < size.area(); index += 1 + size.area() * size.area() / 15'000) {
            const Cell start = size.cellAt(index);
            const std::map<Cell, int> expected = plainJumps(size, start);
            QVERIFY(reachableOf({size, *totalJumps(size, std::array{start})}) == expected);
            const DistanceTable table = jumpsFrom(size, start);
            const SearchTrace trace(size, start);
            QCOMPARE(trace.visits().size(), expected.size());
            QVERIFY(std::ranges::all_of(trace.visits(), [&](const SearchTrace::Visit& visit) {
                return visit.distance == expected.at(visit.square) && visit.distance == table[visit.square];
            }));
        }
    }

    void theLargestBoardIsSummedWithoutOverflow() {
        const GridSize size{160, 160};
        const Cell corner{159, 159};
        const Puzzle full = generate(size, size.area(), 1);
        int expected = 0;
        for (const auto& [square, distance] : plainJumps(size, corner)) {
            expected += distance;
        }
        QCOMPARE(totalJumps(size, full.knights)->back(), expected);
        const std::vector<Cell> stacked(size.area(), Cell{});
        QCOMPARE(totalJumps(size, stacked)->back(), size.area() * jumpsFrom(size, {})[corner]);
        QVERIFY(solve(full).gathering->moves == fewestMoves(full));
    }

    void theSearchTakesOrLabelsAtEachStepAndEmptiesItsQueue() {
        const SearchTrace trace({8, 8}, at("A1"));
        for (int step = 0; step + 1 < trace.length(); ++step) {
            const auto [taken, found] = trace.stateAt(step);
            const SearchTrace::State next = trace.stateAt(step + 1);
            QVERIFY((next.taken == taken + 1 && next.found == found) ||
                    (next.taken == taken && next.found > found));
        }
        QCOMPARE(trace.stateAt(trace.length()).taken, 64);
        QCOMPARE(std::ssize(trace.waveStarts()), 7);
        QCOMPARE(trace.visits()[trace.stateAt(trace.waveStarts()[6]).taken].square, at("H8"));
    }

    void theTablesAddUpKnightByKnightToTheAnswer() {
        const Position start = startOf(taskExample());
        const HeatMap finished = *heatMapOf(start);
        const SumTrace trace(start, finished);
        std::vector<int> atB5;
        for (int step = 0; step <= trace.length(); ++step) {
            atB5.push_back(trace.stateAt(step).at(at("B5")));
        }
        QCOMPARE(atB5, (std::vector{0, 1, 3, 7, 10, 10, 10}));
        QVERIFY(trace.phaseAt(5) == SumTrace::Phase::King);
    }

    void illegalMovesNameTheirRule() {
        Position position{{8, 8}, at("D4"), {at("D4"), at("B5")}};
        QVERIFY(refusalOf(position, {Gait::Walk, 0, at("D4"), at("D6")}) == Refusal::NotAKingStep);
        QVERIFY(refusalOf(position, {Gait::Jump, 1, at("B5"), at("B6")}) == Refusal::NotAKnightJump);
        QVERIFY(refusalOf(position, {Gait::Jump, 1, at("B5"), {5, -1}}) == Refusal::OffBoard);
        QVERIFY(refusalOf(position, {Gait::Jump, 2, at("B5"), at("A3")}) == Refusal::NoSuchPiece);
        QVERIFY(refusalOf(position, {Gait::Ride, 1, at("B5"), at("A3")}) == Refusal::KingIsElsewhere);
        apply(position, {Gait::Ride, 0, at("D4"), at("B5")});
        QVERIFY(refusalOf(position, {Gait::Walk, 0, at("B5"), at("B6")}) == Refusal::KingNeverDismounts);
        QVERIFY(refusalOf(position, {Gait::Jump, 0, at("B5"), at("A3")}) == Refusal::KingNeverDismounts);
        QVERIFY(refusalOf(position, {Gait::Ride, 1, at("B5"), at("A3")}) == Refusal::KingNeverChangesKnights);
        QVERIFY(!refusalOf(position, {Gait::Jump, 1, at("B5"), at("A3")}));
    }

    void aTimelineCutShortAndPlayedOnIsTheSame() {
        const Timeline whole = timelineOf(startOf(taskExample()), *solve(taskExample()).gathering);
        for (int kept = 0; kept <= whole.length(); ++kept) {
            Timeline timeline = whole;
            timeline.truncate(kept);
            QCOMPARE(timeline.length(), kept);
            for (int step = kept; step < whole.length(); ++step) {
                timeline.append(whole.moveAt(step));
            }
            QVERIFY(timeline == whole);
        }
    }

    void generatedPuzzlesDependOnTheSeedAloneAndCanGather() {
        QVERIFY(generate({8, 8}, 3, 7) == (Puzzle{{8, 8}, at("A4"), {at("F2"), at("A5"), at("G8")}}));
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            for (const GridSize size : {GridSize{2, 9}, GridSize{3, 3}, GridSize{12, 7}}) {
                const Puzzle puzzle = generate(size, 5, seed);
                QCOMPARE(std::set(puzzle.knights.begin(), puzzle.knights.end()).size(), 5U);
                QVERIFY(!tryEveryRide(puzzle).empty());
            }
        }
    }

    void editsKeepThePuzzleValid() {
        QVERIFY(resized(taskExample(), {3, 2}) == (Puzzle{{3, 2}, at("B3"), {at("A3")}}));
        QVERIFY(withKnightsEverywhere(resized(taskExample(), {3, 1})).knights ==
                (std::vector{at("A3"), at("A1"), at("A2")}));
        QVERIFY(withKnightMoved(taskExample(), at("A3"), at("A8")) == taskExample());
        QCOMPARE(withKnightMoved(taskExample(), at("A3"), at("D4")).knights.front(), at("D4"));
    }
};

TRIPTYCH_TEST(KnightsSolverTest)

} // namespace triptych::tests

#include "knights_solver_test.moc"
