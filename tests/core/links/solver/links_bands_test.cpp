#include "core/links/format.h"
#include "core/links/solver/bands/band_packing.h"
#include "core/links/solver/bands/cut_finder.h"
#include "core/links/solver/bands/dams.h"
#include "core/links/solver/bands/embedding.h"
#include "core/links/solver/bands/probe.h"
#include "core/links/solver/filling/weave.h"
#include "tests/core/links/solver/links_oracle.h"
#include "tests/core/links/solver/solo_lane.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace triptych::tests {

using namespace links;
using namespace links::solver;

class LinksBandsTest : public QObject {
    Q_OBJECT

    static void settle(Annealer& annealer) {
        while (!annealer.isFaultless()) {
            annealer.step();
        }
    }

private slots:
    void bandsWithinEveryCapacitySpreadOutIntoDisjointRoutes() {
        Random random(4);
        int embedded = 0;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            const GridSize size{random.between(10, 24), random.between(2, 24)};
            SoloLane lane(oracle::planted({size, seed, Style::Loose, random.between(1, 1 + size.area() / 24)},
                                          seed % 2 == 1)
                              .puzzle);
            const Mesh mesh(lane.board());
            Annealer annealer(mesh, lane.board().pairCount(), random);
            settle(annealer);
            if (const std::optional<Routes> routes = embed(lane.board(), annealer.sketch()).routes) {
                const Scorecard scorecard = lane.assessed(*routes);
                QVERIFY(!scorecard.fault);
                QCOMPARE(scorecard.pairsJoined, lane.board().pairCount());
                ++embedded;
            }
        }
        // A cut that ends on no vertex can spoil a few.
        QVERIFY(embedded >= 56);
    }

    void bandsJoinAsManyPairsAsCanBeJoined() {
        Random random(6);
        int shortOfAll = 0;
        for (int board = 0; board < 100; ++board) {
            const Puzzle plain = oracle::scattered({4, 5}, random.between(3, 4), random);
            const Puzzle puzzle = board % 2 == 0 ? plain : oracle::littered(plain, random);
            SoloLane lane(puzzle, 8);
            lane.run(makeBandPacking(lane));
            QVERIFY2(lane.best().pairsJoined == oracle::mostPairs(puzzle), writePuzzle(puzzle).c_str());
            shortOfAll += lane.best().pairsJoined < std::ssize(puzzle.pairs) ? 1 : 0;
        }
        QVERIFY(shortOfAll > 20);
    }

    void weighingALongCutAgreesWithFollowingTheBands() {
        int longCuts = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            SoloLane lane(oracle::planted({{14, 14}, seed, Style::Tight, 12}, seed % 2 == 1).puzzle);
            const Mesh mesh(lane.board());
            Annealer annealer(mesh, lane.board().pairCount(), lane.random());
            settle(annealer);
            Sketch sketch = annealer.sketch();
            Work work = 0;
            for (const Cut& cut : findFullCuts(sketch, work)) {
                const int number = sketch.watch(cut);
                QCOMPARE(sketch.load(number), cut.capacity);
                longCuts += sketch.isLong(number) ? 1 : 0;
            }
        }
        QVERIFY(longCuts > 20);
    }

    void aDoorThatABandFillsIsADam() {
        SoloLane lane(oracle::drawn("...#... .A...A. ...#... ...#..."));
        const Board& board = lane.board();
        const Mesh mesh(board);
        Annealer annealer(mesh, 1, lane.random());
        settle(annealer);
        Dams dams(board, lane);
        const Site hole = board.siteOf({3, 0});
        QVERIFY(dams.between(annealer.sketch(), hole, {hole, board.siteOf({0, 0})}).empty());
        const std::vector<Cut> door = dams.between(annealer.sketch(), hole, {hole, board.siteOf({0, 6})});
        QVERIFY(!door.empty());
        annealer.narrow(door);
        QVERIFY(!annealer.isFaultless());
        annealer.widen();
        QVERIFY(annealer.isFaultless());
    }

    void imitatingACoverMostlyLaysEveryBandAtOnce() {
        int complete = 0;
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Generated generated = oracle::planted({{20, 20}, seed, Style::Tight, 17}, seed % 2 == 1);
            SoloLane lane(generated.puzzle);
            const Mesh mesh(lane.board());
            Annealer annealer(mesh, lane.board().pairCount(), lane.random());
            annealer.imitate(generated.paths);
            complete += annealer.missingCount() == 0 ? 1 : 0;
        }
        QVERIFY(complete > 7);
    }

    void aProbeLeadsAStubThroughAHoleBesideAnEnd() {
        SoloLane lane(oracle::drawn("A..A .... .... B..B"));
        const Board& board = lane.board();
        const Routes routes =
            board.routesAlong({{{0, 0}, {0, 1}, {0, 2}, {0, 3}}, {{3, 0}, {3, 1}, {3, 2}, {3, 3}}});
        const Flaws nearMiss{true, Weave(board, routes).holes(), routes};
        FlawTally tally(board);
        tally.add(nearMiss.places);
        Probe probe(lane, tally);
        Recorder recorder = lane.newRecorder();
        while (lane.spend(millisecondOfWork)) {
            for (probe.begin({board, UTurns::Allowed}, nearMiss); probe.isRunning() && lane.spend(0);) {
                probe.takeTurn(recorder);
            }
        }
        QVERIFY(lane.best().isFull());
    }
};

TRIPTYCH_TEST(LinksBandsTest)

} // namespace triptych::tests

#include "links_bands_test.moc"
