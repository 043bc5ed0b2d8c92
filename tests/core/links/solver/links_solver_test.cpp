#include "core/common/random.h"
#include "core/links/format.h"
#include "core/links/generator.h"
#include "core/links/scoring.h"
#include "core/links/solver/replay.h"
#include "core/links/solver/solver.h"
#include "tests/core/links/solver/links_oracle.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <new>
#include <set>

namespace triptych::tests {

using namespace links;

class LinksSolverTest : public QObject {
    Q_OBJECT

    /// No test should depend on the machine's speed.
    static constexpr std::chrono::minutes ample{2};

    static Puzzle generated(GridSize size, Style style, int pairs, std::uint64_t seed) {
        return generate({size, seed, style, pairs}).puzzle;
    }

    /// Whether the answer is legal and the solution's figures are its own.
    static bool isHonest(const Puzzle& puzzle, const Solution& solution) {
        const Scorecard scorecard = scoreAnswer(puzzle, solution.answer);
        return !scorecard.fault && scorecard.score == solution.score &&
               scorecard.pairsJoined == solution.pairsJoined &&
               scorecard.cellsCovered == solution.cellsCovered &&
               scorecard.isFull() == (solution.outcome == Outcome::Solved) &&
               solution.proof.has_value() == (solution.outcome == Outcome::Impossible);
    }

private slots:
    void theTasksExampleIsCoveredThoughAPathMustDoubleBack() {
        const Puzzle puzzle = *readPuzzle(task::linksInput);
        const Solution solution = solve(puzzle, {ample});
        QCOMPARE(solution.outcome, Outcome::Solved);
        QVERIFY(solution.provedBest);
        QVERIFY(isHonest(puzzle, solution));
    }

    void smallBoardsGetTheBestScoreThereIs() {
        Random random(1);
        std::set<Outcome> outcomes;
        for (int board = 0; board < 400; ++board) {
            const GridSize size{random.between(2, 4), random.between(2, 5)};
            const Puzzle plain =
                oracle::scattered(size, random.between(1, std::min(5, size.area() / 2)), random);
            const Puzzle puzzle = board % 2 == 0 ? plain : oracle::littered(plain, random);
            const Solution solution = solve(puzzle, {ample});
            QVERIFY2(isHonest(puzzle, solution) && solution.provedBest, writePuzzle(puzzle).c_str());
            QVERIFY2(solution.pairsJoined * solution.cellsCovered == oracle::bestMerit(puzzle),
                     writePuzzle(puzzle).c_str());
            outcomes.insert(solution.outcome);
        }
        QVERIFY(outcomes == std::set({Outcome::Solved, Outcome::Impossible}));
    }

    void generatedBoardsAreCovered_data() {
        QTest::addColumn<int>("rows");
        QTest::addColumn<int>("columns");
        QTest::addColumn<bool>("isTight");
        QTest::addColumn<int>("pairs");
        QTest::addColumn<int>("boards");
        QTest::newRow("one pair") << 49 << 49 << false << 1 << 3;
        QTest::newRow("a ribbon") << 2 << 160 << false << 5 << 3;
        QTest::newRow("crowded") << 15 << 15 << false << 26 << 5;
        QTest::newRow("more pairs than letters") << 24 << 40 << false << 50 << 3;
        QTest::newRow("only dominoes") << 12 << 12 << false << 72 << 1;
        QTest::newRow("a magazine's") << 25 << 25 << true << 21 << 3;
        QTest::newRow("nearly taut") << 40 << 40 << true << 20 << 2;
        QTest::newRow("the largest") << 160 << 160 << false << 26 << 1;
    }

    void generatedBoardsAreCovered() {
        QFETCH(int, rows);
        QFETCH(int, columns);
        QFETCH(bool, isTight);
        QFETCH(int, pairs);
        QFETCH(int, boards);
        for (int seed = 0; seed < boards; ++seed) {
            const Puzzle puzzle =
                generated({rows, columns}, isTight ? Style::Tight : Style::Loose, pairs, seed);
            const Solution solution = solve(puzzle, {ample});
            QCOMPARE(solution.outcome, Outcome::Solved);
            QVERIFY(isHonest(puzzle, solution));
        }
    }

    void aSolvedBoardGetsTheSameAnswerEveryTimeOnOneThreadOrTwo() {
        for (int seed = 0; seed < 12; ++seed) {
            const Puzzle puzzle = generated({14, 14}, seed % 2 == 0 ? Style::Tight : Style::Loose, 10, seed);
            const Solution first = solve(puzzle, {ample});
            for (int run = 0; run < 4; ++run) {
                const Solution again = solve(
                    puzzle, {.timeLimit = ample, .recordReplay = run == 0, .singleThreaded = run % 2 == 1});
                QVERIFY(again.answer == first.answer && again.method == first.method);
            }
        }
    }

    void proofsNameTheirReason_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<ProofKind>("kind");
        QTest::addColumn<std::vector<Cell>>("cells");
        QTest::addColumn<std::vector<int>>("pairs");
        using Cells = std::vector<Cell>;
        using Pairs = std::vector<int>;
        QTest::newRow("parity") << "A... .... .... ...A" << ProofKind::Parity << Cells{} << Pairs{};
        QTest::newRow("walled in") << "A... .B.. .C.B ..CA" << ProofKind::WalledInEnd << Cells{{3, 3}}
                                   << Pairs{0};
        QTest::newRow("a dead cell") << ".A.. B... .... .B.A" << ProofKind::DeadCell << Cells{{0, 0}}
                                     << Pairs{};
        QTest::newRow("crossing on the border") << "A..B .... .... B..A" << ProofKind::MustCross
                                                << Cells{{0, 0}, {0, 3}, {3, 3}, {3, 0}} << Pairs{0, 1};
    }

    void proofsNameTheirReason() {
        QFETCH(QString, rows);
        QFETCH(ProofKind, kind);
        QFETCH(std::vector<Cell>, cells);
        QFETCH(std::vector<int>, pairs);
        const Puzzle puzzle = oracle::drawn(rows.toStdString());
        const Solution solution = solve(puzzle, {ample});
        QCOMPARE(solution.outcome, Outcome::Impossible);
        QCOMPARE(solution.proof->kind, kind);
        QVERIFY(std::ranges::is_permutation(solution.proof->cells, cells) &&
                std::ranges::is_permutation(solution.proof->pairs, pairs));
        QVERIFY(cheapProof(puzzle) == solution.proof);
        QVERIFY(oracle::fullCovers(puzzle).empty());
    }

    void aBoardThatOnlySearchRefutesStillHasEveryPairJoined() {
        const Puzzle puzzle = oracle::drawn("..A... ..A...");
        const Solution solution = solve(puzzle, {ample});
        QVERIFY(!cheapProof(puzzle) && isHonest(puzzle, solution));
        QCOMPARE(solution.outcome, Outcome::Impossible);
        QCOMPARE(solution.cellsCovered, 8);
    }

    void aCrowdedBoardWithOneCellTooManyHasEveryPairJoined() {
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            Puzzle puzzle = generated({15, 15}, Style::Tight, 11, seed);
            ++puzzle.size.rows;
            for (int column = 1; column < 15; ++column) {
                puzzle.obstacles.setBlocked({15, column});
            }
            const Solution solution = solve(puzzle, {ample});
            QVERIFY(isHonest(puzzle, solution) && solution.provedBest);
            QCOMPARE(solution.pairsJoined * solution.cellsCovered, 11 * 225);
        }
    }

    void boardsWithObstaclesAreCovered() {
        Random random(3);
        for (int board = 0; board < 12; ++board) {
            const int side = random.between(10, 30);
            const Style style = board % 3 == 0 ? Style::Tight : Style::Loose;
            const Puzzle puzzle =
                oracle::carved(generate({{side, side}, random.next(), style, side - 4}), random).puzzle;
            const Solution solution = solve(puzzle, {.timeLimit = ample, .recordReplay = true});
            QCOMPARE(solution.outcome, Outcome::Solved);
            QVERIFY(isHonest(puzzle, solution));
            QCOMPARE(solution.replay->stateAt(solution.replay->length()).holes, 0);
        }
    }

    void aMethodThatRunsOutOfMemoryIsDroppedAndTheOthersGoOn() {
        const Puzzle puzzle = generated({24, 24}, Style::Loose, 26, 1);
        int failures = 0;
        const auto failOnPartialAnswers = [&](const Solution& report) {
            if (report.outcome != Outcome::Solved && failures++ == 0) {
                throw std::bad_alloc();
            }
        };
        const Solution solution =
            solve(puzzle, {.timeLimit = ample, .onImproved = failOnPartialAnswers, .singleThreaded = true});
        QVERIFY(failures > 0 && isHonest(puzzle, solution));
        QCOMPARE(solution.outcome, Outcome::Solved);
    }

    void aBoardWithNoPairsHasAnEmptyAnswer() {
        const Solution solution = solve({{3, 4}, {}}, {ample});
        QCOMPARE(solution.proof->kind, ProofKind::NoPairs);
        QVERIFY(solution.answer == Answer(12) && solution.provedBest && solution.score == 0);
    }

    void parityCountsCellsAndPairsByColour() {
        const Parity parity = parityOf(oracle::drawn("AB.BA ..... C.D.D ..... ....C"));
        QVERIFY(parity == (Parity{.darkCells = 13, .lightCells = 12, .darkPairs = 3, .lightPairs = 1}));
        QCOMPARE(parity.forcedHoles(), 1);
    }

    void aRoomyBoardThatFailsByParityKeepsOnlyTheForcedHoles() {
        Random random(2);
        int failures = 0;
        for (int board = 0; board < 20; ++board) {
            Puzzle puzzle = oracle::scattered({26, 26}, 6, random);
            puzzle.size = {30, 30};
            for (Pair& pair : puzzle.pairs) {
                pair.ends = {pair.ends[0] + Cell{2, 2}, pair.ends[1] + Cell{2, 2}};
            }
            const Solution solution = solve(puzzle, {ample});
            QVERIFY(isHonest(puzzle, solution) && solution.provedBest);
            QCOMPARE(solution.pairsJoined, 6);
            QCOMPARE(solution.cellsCovered, 900 - parityOf(puzzle).forcedHoles());
            failures += solution.proof ? 1 : 0;
        }
        QVERIFY(failures > 10);
    }

    void aCheapProofIsReportedFirstAndThenEachAnswerIsBetter() {
        const Puzzle puzzle = oracle::drawn("A.....B ....... ..C.... ....... ....C.. ....... B.....A");
        std::vector<Solution> reports;
        const Solution last =
            solve(puzzle, {ample, {}, [&](const Solution& report) { reports.push_back(report); }});
        QVERIFY(reports.front().proof && reports.front().score == 0);
        QVERIFY(std::ranges::adjacent_find(reports, std::greater_equal(), &Solution::score) == reports.end());
        QVERIFY(
            std::ranges::all_of(reports, [&](const Solution& report) { return isHonest(puzzle, report); }));
        QCOMPARE(reports.back().score, last.score);
        QCOMPARE(last.pairsJoined, 2);
    }

    void runningOutOfTimeIsNotAProof() {
        const Puzzle puzzle = generated({30, 30}, Style::Loose, 20, 1);
        const Solution solution = solve(puzzle, {std::chrono::milliseconds(0)});
        QCOMPARE(solution.outcome, Outcome::OutOfTime);
        QVERIFY(isHonest(puzzle, solution) && !solution.provedBest);
    }

    void stoppingKeepsTheBestSoFar() {
        // Far too crowded for a first answer to be full.
        const Puzzle puzzle = generated({80, 80}, Style::Loose, 600, 1);
        std::stop_source stop;
        const Solution solution =
            solve(puzzle, {ample, stop.get_token(), [&](const Solution&) { stop.request_stop(); }});
        QCOMPARE(solution.outcome, Outcome::Cancelled);
        QVERIFY(isHonest(puzzle, solution) && solution.score > 0);
    }

    void searchingOnStartsFromTheEarlierAnswer() {
        const Puzzle puzzle = *readPuzzle(task::linksInput);
        Solution earlier = solve(puzzle, {std::chrono::milliseconds(0)});
        earlier.answer = *readAnswer(task::linksPartial, puzzle.size);
        const Solution unchanged =
            solve(puzzle, {.timeLimit = std::chrono::milliseconds(0), .resumeFrom = earlier});
        QCOMPARE(unchanged.score, 1.3125);
        const Solution finished = solve(puzzle, {.timeLimit = ample, .resumeFrom = unchanged});
        QCOMPARE(finished.outcome, Outcome::Solved);
        QCOMPARE(finished.searches, 3);
    }

    void aReplayRunsFromTheEmptyBoardToTheAnswer() {
        for (int seed = 0; seed < 8; ++seed) {
            const Puzzle puzzle = generated({20, 20}, seed < 2 ? Style::Tight : Style::Loose, 17, seed);
            const Solution solution = solve(puzzle, {.timeLimit = ample, .recordReplay = true});
            const Replay& replay = *solution.replay;
            QVERIFY(replay.stateAt(0).strands.empty());
            QCOMPARE(replay.stateAt(0).holes, 400 - 2 * 17);
            QCOMPARE(replay.eventAt(replay.length() - 1).kind, ReplayEventKind::Finished);
            const ReplayState last = replay.stateAt(replay.length());
            std::vector<Path> paths(last.strands.size());
            std::ranges::transform(last.strands, paths.begin(), &Strand::cells);
            QVERIFY(paths == scoreAnswer(puzzle, solution.answer).paths && last.holes == 0 &&
                    last.contested.empty());
        }
    }
};

TRIPTYCH_TEST(LinksSolverTest)

} // namespace triptych::tests

#include "links_solver_test.moc"
