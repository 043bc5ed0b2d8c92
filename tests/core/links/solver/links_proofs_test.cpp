#include "core/common/random.h"
#include "core/links/format.h"
#include "core/links/generator.h"
#include "core/links/solver/exact/sweep.h"
#include "core/links/solver/proofs/cut_search.h"
#include "core/links/solver/proofs/tangle_search.h"
#include "core/links/solver/proofs/threading.h"
#include "core/links/solver/proofs/window_search.h"
#include "tests/core/links/solver/links_oracle.h"
#include "tests/core/links/solver/solo_lane.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <set>

namespace triptych::tests {

using namespace links;
using namespace links::solver;

/// Every kind of proof, against exhaustive search on small boards and planted covers on larger ones. Half of
/// the boards have obstacles.
class LinksProofsTest : public QObject {
    Q_OBJECT

    static Puzzle smallBoard(Random& random) {
        const GridSize size{random.between(3, 4), random.between(3, 6)};
        const Puzzle puzzle =
            oracle::scattered(size, random.between(2, std::min(5, size.area() / 2)), random);
        return random.below(2) == 0 ? puzzle : oracle::littered(puzzle, random);
    }

    static Puzzle plantedBoard(Random& random) {
        const GridSize size{random.between(10, 13), random.between(3, 12)};
        const Generated generated =
            generate({size, random.next(), random.below(4) == 0 ? Style::Tight : Style::Loose,
                      random.between(3, 3 + size.area() / 12)});
        return (random.below(2) == 0 ? generated : oracle::carved(generated, random)).puzzle;
    }

    static Puzzle withOnly(const Puzzle& puzzle, const std::vector<int>& pairs) {
        Puzzle part{puzzle.size, {}, puzzle.obstacles};
        std::ranges::transform(pairs, std::back_inserter(part.pairs),
                               [&](int pair) { return puzzle.pairs[pair]; });
        return part;
    }

    /// Each edge up to a random width is a gap, or else just most of them.
    static Threading threadThroughSomeGaps(const Puzzle& puzzle, Random& random) {
        SoloLane lane(puzzle);
        const Mesh mesh(lane.board());
        const int width = random.below(4);
        const bool takesAll = random.below(2) == 0;
        std::vector<bool> isChosen(mesh.edgeCount());
        for (int edge = 0; edge < mesh.edgeCount(); ++edge) {
            isChosen[edge] = mesh.capacity(2 * edge) <= width && (takesAll || random.below(3) > 0);
        }
        return threadPairs(mapGaps(mesh, lane.board().pairCount(), isChosen), lane, millisecondOfWork);
    }

private slots:
    void theSurveyNeverUnderratesABoard() {
        Random random(3);
        std::set<ProofKind> kinds;
        for (int board = 0; board < 3000; ++board) {
            const GridSize size{random.between(2, 4), random.between(3, 5)};
            const Puzzle plain = oracle::scattered(size, random.between(2, size.area() / 2), random);
            const Puzzle puzzle = board % 2 == 0 ? plain : oracle::littered(plain, random);
            const Survey found = survey(Board(puzzle));
            const int fullMerit = puzzle.playableArea() * static_cast<int>(puzzle.pairs.size());
            QVERIFY2(found.meritBound >= oracle::bestMerit(puzzle) &&
                         found.pairBound >= oracle::mostPairs(puzzle),
                     writePuzzle(puzzle).c_str());
            QCOMPARE(found.proof.has_value(), found.meritBound < fullMerit);
            if (found.proof) {
                kinds.insert(found.proof->kind);
            }
        }
        QCOMPARE(kinds.size(), 4U);
    }

    void aWindowIsRefutedOnlyIfThereIsNoCover() {
        Random random(1);
        int windows = 0;
        for (int board = 0; board < 400;) {
            const Puzzle puzzle = smallBoard(random);
            if (cheapProof(puzzle)) {
                continue;
            }
            ++board;
            SoloLane lane(puzzle);
            if (lane.run(makeWindowSearch(lane)) == Outcome::Impossible) {
                QVERIFY2(oracle::fullCovers(puzzle).empty(), writePuzzle(puzzle).c_str());
                windows += lane.proofs().front().kind == ProofKind::Window ? 1 : 0;
            }
        }
        QVERIFY(windows > 20);
    }

    void aWindowShowsAFlawInABoardTooLargeForAnyOtherProof() {
        // The four cells in the corner have one door, so a path that enters cannot leave.
        Puzzle puzzle{{100, 100}, {{"A", {Cell{50, 51}, Cell{70, 71}}}}};
        for (const Cell cell : {Cell{0, 2}, Cell{2, 0}, Cell{2, 1}}) {
            puzzle.obstacles.setBlocked(cell);
        }
        SoloLane lane(puzzle);
        QVERIFY(!lane.survey().proof);
        QCOMPARE(lane.run(makeWindowSearch(lane)), Outcome::Impossible);
        QVERIFY(lane.proofs().front() == (Proof{.kind = ProofKind::Window, .window = {{0, 0}, {1, 1}}}));
    }

    void aCutHasFewerCellsThanPairsThatMustPassIt() {
        Random random(2);
        int cuts = 0;
        for (int board = 0; board < 600; ++board) {
            const Puzzle puzzle = smallBoard(random);
            SoloLane lane(puzzle);
            if (lane.run(makeCutSearch(lane)) != Outcome::Impossible) {
                continue;
            }
            ++cuts;
            QVERIFY2(lane.pairBound() >= oracle::mostPairs(puzzle), writePuzzle(puzzle).c_str());
            const Proof& proof = lane.proofs().front();
            QVERIFY(proof.kind == ProofKind::Cut && !proof.cells.empty() &&
                    proof.cells.size() < proof.pairs.size());
            for (const int pair : proof.pairs) {
                Puzzle alone = withOnly(puzzle, {pair});
                for (const Pair& other : puzzle.pairs) {
                    alone.obstacles.setBlocked(other.ends[0], other != puzzle.pairs[pair]);
                    alone.obstacles.setBlocked(other.ends[1], other != puzzle.pairs[pair]);
                }
                std::ranges::for_each(proof.cells, [&](Cell cell) { alone.obstacles.setBlocked(cell); });
                QCOMPARE(oracle::mostPairs(alone), 0);
            }
        }
        QVERIFY(cuts > 50);
    }

    void aCutIsFoundInAWallWithTooSmallADoor() {
        Puzzle puzzle{{40, 41}, {}};
        for (int row = 2; row < 40; ++row) {
            puzzle.obstacles.setBlocked({row, 20});
        }
        for (const int row : {10, 20, 30}) {
            puzzle.pairs.push_back({std::to_string(row), {Cell{row, 5}, Cell{row, 35}}});
        }
        SoloLane lane(puzzle);
        QCOMPARE(lane.run(makeCutSearch(lane)), Outcome::Impossible);
        QVERIFY(lane.proofs().front().cells.size() == 2 &&
                lane.proofs().front().pairs == std::vector({0, 1, 2}));
        QCOMPARE(lane.pairBound(), 2);
    }

    void threadingFailsOnlyIfThePairsCannotAllBeJoined() {
        Random random(4);
        int apart = 0;
        int refuted = 0;
        for (int board = 0; board < 2000; ++board) {
            const Puzzle puzzle = smallBoard(random);
            const bool isApart = oracle::mostPairs(puzzle) < std::ssize(puzzle.pairs);
            const bool isRefuted = threadThroughSomeGaps(puzzle, random) == Threading::Impossible;
            QVERIFY2(isApart || !isRefuted, writePuzzle(puzzle).c_str());
            apart += isApart ? 1 : 0;
            refuted += isRefuted ? 1 : 0;
        }
        QVERIFY(refuted > apart / 2);
    }

    void aTangleNamesPairsThatCannotBeJoinedEvenByThemselves() {
        Random random(5);
        int tangles = 0;
        for (int board = 0; board < 500; ++board) {
            const Puzzle puzzle = smallBoard(random);
            SoloLane lane(puzzle, 20);
            lane.run(makeTangleSearch(lane));
            QVERIFY2(lane.pairBound() >= oracle::mostPairs(puzzle), writePuzzle(puzzle).c_str());
            for (const Proof& proof : lane.proofs()) {
                QVERIFY2(oracle::mostPairs(withOnly(puzzle, proof.pairs)) < std::ssize(proof.pairs),
                         writePuzzle(puzzle).c_str());
                ++tangles;
            }
        }
        QVERIFY(tangles > 50);
    }

    void aTangleIsFoundAmongOtherPairs() {
        // A divides the board, and so must go round B's end by the border. That leaves no way past for C.
        const Puzzle puzzle{{30, 30},
                            {{"A", {Cell{20, 0}, Cell{29, 20}}},
                             {"B", {Cell{5, 1}, Cell{29, 5}}},
                             {"C", {Cell{10, 0}, Cell{0, 20}}},
                             {"D", {Cell{12, 12}, Cell{18, 22}}},
                             {"E", {Cell{8, 20}, Cell{22, 12}}}}};
        SoloLane lane(puzzle);
        QVERIFY(!lane.survey().proof || lane.survey().proof->kind == ProofKind::Parity);
        QCOMPARE(lane.run(makeTangleSearch(lane)), Outcome::Impossible);
        QVERIFY(lane.proofs().front().kind == ProofKind::Tangle &&
                lane.proofs().front().pairs == std::vector({0, 1, 2}));
        QCOMPARE(lane.pairBound(), 4);
    }

    void theJoiningSweepJoinsEveryPairExactlyWhenThatCanBeDone() {
        Random random(7);
        std::array<int, 2> verdicts{};
        for (int board = 0; board < 2000; ++board) {
            const Puzzle puzzle = smallBoard(random);
            SoloLane lane(puzzle);
            if (lane.pairBound() < std::ssize(puzzle.pairs)) {
                continue;
            }
            lane.run(makeJoiningSweep(lane));
            const bool isJoinable = oracle::mostPairs(puzzle) == std::ssize(puzzle.pairs);
            QVERIFY2((lane.best().pairsJoined == std::ssize(puzzle.pairs)) == isJoinable &&
                         (lane.pairBound() == std::ssize(puzzle.pairs)) == isJoinable,
                     writePuzzle(puzzle).c_str());
            ++verdicts[isJoinable ? 1 : 0];
        }
        QVERIFY(std::ranges::min(verdicts) > 30);
    }

    void nothingRefutesAPlantedCover() {
        Random random(6);
        int threaded = 0;
        for (int board = 0; board < 100; ++board) {
            const Puzzle puzzle = plantedBoard(random);
            QVERIFY2(!cheapProof(puzzle), writePuzzle(puzzle).c_str());
            for (const auto make : {makeCutSearch, makeWindowSearch, makeJoiningSweep}) {
                SoloLane lane(puzzle, 5);
                QVERIFY2(lane.run(make(lane)) != Outcome::Impossible &&
                             lane.pairBound() == std::ssize(puzzle.pairs),
                         writePuzzle(puzzle).c_str());
            }
            for (int choice = 0; choice < 8; ++choice) {
                const Threading threading = threadThroughSomeGaps(puzzle, random);
                QVERIFY2(threading != Threading::Impossible, writePuzzle(puzzle).c_str());
                threaded += threading == Threading::Possible ? 1 : 0;
            }
        }
        QVERIFY(threaded > 300);
    }
};

TRIPTYCH_TEST(LinksProofsTest)

} // namespace triptych::tests

#include "links_proofs_test.moc"
