#include "core/common/random.h"
#include "core/links/format.h"
#include "core/links/generator.h"
#include "core/links/scoring.h"
#include "core/links/solver/bands/band_search.h"
#include "core/links/solver/exact/backtracker.h"
#include "core/links/solver/exact/sat_search.h"
#include "core/links/solver/exact/sweep.h"
#include "core/links/solver/filling/repair.h"
#include "core/links/solver/filling/weave.h"
#include "core/links/solver/race/luby.h"
#include "core/links/solver/routing/packing.h"
#include "core/links/solver/routing/route_and_fill.h"
#include "tests/core/links/solver/links_oracle.h"
#include "tests/core/links/solver/solo_lane.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <functional>
#include <limits>
#include <set>

namespace triptych::tests {

using namespace links;
using namespace links::solver;

class LinksMethodsTest : public QObject {
    Q_OBJECT

    static Puzzle smallBoard(Random& random) {
        const GridSize size{random.between(2, 5), random.between(3, 5)};
        const Puzzle puzzle =
            oracle::scattered(size, random.between(1, std::min(4, size.area() / 2)), random);
        return random.below(2) == 0 ? puzzle : oracle::littered(puzzle, random);
    }

    /// Whether two cells of the path could be linked, though from 3 to `reach` steps apart along it.
    static bool touchesItself(const Puzzle& puzzle, const Path& path, int reach) {
        for (int step = 3; step < std::ssize(path); ++step) {
            for (int back = 3; back <= std::min(step, reach); ++back) {
                if (puzzle.canLink(path[step], path[step - back])) {
                    return true;
                }
            }
        }
        return false;
    }

    static std::ptrdiff_t countCovers(const Board& board, UTurns uTurns) {
        Backtracker search({board, uTurns}, board.openSites(), {board, false});
        std::ptrdiff_t covers = 0;
        while (search.runUntil(std::numeric_limits<Work>::max()) == Backtracker::Status::Covered) {
            ++covers;
        }
        return covers;
    }

private slots:
    void deductionLosesNoCoverAndInventsNone() {
        Random random(1);
        std::ptrdiff_t allTaut = 0;
        for (int board = 0; board < 600; ++board) {
            const Puzzle puzzle = board % 8 == 0
                                      ? oracle::planted({{4, 5}, random.next()}, board % 16 == 0).puzzle
                                      : smallBoard(random);
            const auto covers = oracle::fullCovers(puzzle);
            const auto untouchedWithin = [&](int reach) {
                return std::ranges::count_if(covers, [&](const auto& paths) {
                    return std::ranges::none_of(
                        paths, [&](const Path& path) { return touchesItself(puzzle, path, reach); });
                });
            };
            QCOMPARE(countCovers(Board(puzzle), UTurns::Allowed), std::ssize(covers));
            const std::ptrdiff_t taut = countCovers(Board(puzzle), UTurns::Forbidden);
            QVERIFY(taut >= untouchedWithin(puzzle.size.area()) && taut <= untouchedWithin(3));
            allTaut += taut;
        }
        QVERIFY(allTaut > 50);
    }

    void satDecidesEveryBoardInEitherStyle() {
        Random random(2);
        for (int board = 0; board < 300; ++board) {
            const Puzzle puzzle = smallBoard(random);
            const Outcome expected =
                oracle::fullCovers(puzzle).empty() ? Outcome::Impossible : Outcome::Solved;
            SoloLane lane(puzzle);
            QVERIFY2(lane.run(makeSatSearch(lane, board % 2 == 0 ? SatStyle::Plain : SatStyle::TautFirst)) ==
                         expected,
                     writePuzzle(puzzle).c_str());
        }
    }

    void eachMethodCoversTheBoardsThatItIsFor() {
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            const bool hasObstacles = seed % 2 == 1;
            SoloLane tight(oracle::planted({{24, 24}, seed, Style::Tight, 24}, hasObstacles).puzzle);
            QCOMPARE(tight.run(makeSweep(tight)), Outcome::Solved);
            SoloLane loose(oracle::planted({{30, 24}, seed, Style::Loose, 12}, hasObstacles).puzzle);
            QCOMPARE(loose.run(makeRouteAndFill(loose)), Outcome::Solved);
            SoloLane crowded(oracle::planted({{24, 30}, seed, Style::Tight, 18}, hasObstacles).puzzle);
            QCOMPARE(crowded.run(makeBandSearch(crowded)), Outcome::Solved);
        }
    }

    void packingFindsRoomForEveryPairOfAPlantedCover() {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            SoloLane lane(oracle::planted({{10, 10}, seed, Style::Loose, 10}, seed % 2 == 1).puzzle);
            QCOMPARE(lane.run(makePacking(lane)), Outcome::Solved);
        }
    }

    void packingGainsPairsAndNeverSharesACell() {
        Random random(5);
        SoloLane lane(oracle::scattered({20, 20}, 40, random));
        const std::unique_ptr<Search> packing = makePacking(lane);
        while (lane.spent() < 100 * millisecondOfWork) {
            QVERIFY(packing->takeTurn());
        }
        const Replay replay = lane.replayOfLastOffer();
        std::size_t joined = 0;
        std::optional<std::size_t> joinedWithoutPushing;
        for (int step = 0; step < replay.length(); ++step) {
            if (!joinedWithoutPushing && replay.eventAt(step).kind == ReplayEventKind::PushedThrough) {
                joinedWithoutPushing = joined;
            }
            const ReplayState state = replay.stateAt(step + 1);
            QVERIFY(state.contested.empty() && state.strands.size() >= joined);
            joined = state.strands.size();
        }
        QVERIFY(joined > joinedWithoutPushing.value_or(joined));
    }

    void eachMethodsReplayShowsItsOwnStepsAndKeepsOffObstacles() {
        using enum ReplayEventKind;
        const auto kindsOf = [](const auto& make, Style style) {
            std::set<ReplayEventKind> kinds;
            for (std::uint64_t seed = 0; seed < 4; ++seed) {
                const Puzzle puzzle = oracle::planted({{16, 16}, seed, style, 16}, seed % 2 == 1).puzzle;
                SoloLane lane(puzzle);
                lane.run(make(lane));
                const Replay replay = lane.replayOfLastOffer();
                for (int step = 0; step < replay.length(); ++step) {
                    kinds.insert(replay.eventAt(step).kind);
                    for (const Strand& strand : replay.stateAt(step + 1).strands) {
                        if (!std::ranges::all_of(strand.cells,
                                                 [&](Cell cell) { return puzzle.isPlayable(cell); })) {
                            return std::set<ReplayEventKind>();
                        }
                    }
                }
            }
            return kinds;
        };
        QVERIFY(std::ranges::includes(kindsOf(makeSweep, Style::Tight), std::set{Advanced, Finished}));
        QVERIFY(std::ranges::includes(kindsOf(makeRouteAndFill, Style::Loose),
                                      std::set{Routed, GaveWay, Stretched, HoleMoved, Finished}));
        QVERIFY(std::ranges::includes(kindsOf(makeBandSearch, Style::Loose),
                                      std::set{Routed, Spread, Stretched, Finished}));
    }

    void localChangesKeepEveryPairJoined() {
        const Generated generated = oracle::planted({{12, 12}, 1, Style::Loose, 6}, true);
        SoloLane lane(generated.puzzle);
        const Board& board = lane.board();
        Weave weave(board, board.routesAlong(generated.paths));
        Random& random = lane.random();
        std::array<int, 4> changes{};
        for (int move = 0; move < 20'000; ++move) {
            const Site site = board.openSites()[random.below(board.area())];
            const int direction = random.below(directions);
            const std::array<std::function<bool()>, 4> kinds{
                [&] { return weave.isHole(site) && weave.stretch(site, direction); },
                [&] { return weave.isHole(site) && weave.flip(site, direction); },
                [&] { return direction == 0 && weave.retract(site); },
                [&] { return weave.rewire(site, direction, 100, random); }};
            if (kinds[move % 4]()) {
                ++changes[move % 4];
                const Scorecard scorecard = lane.assessed(board.routesOf(weave.links()));
                QVERIFY(!scorecard.fault && scorecard.pairsJoined == board.pairCount());
                QCOMPARE(scorecard.cellsCovered + std::ssize(weave.holes()), board.area());
            }
        }
        QVERIFY(std::ranges::min(changes) > 20);
    }

    void aRepairFillsTwoNearHolesOrMovesAFarOne() {
        int filled = 0;
        int moved = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Generated generated = generate({{16, 16}, seed, Style::Loose, 4});
            SoloLane lane(generated.puzzle);
            const Board& board = lane.board();
            Weave weave(board, board.routesAlong(generated.paths));
            while (weave.holes().size() < 4) {
                weave.retract(board.openSites()[lane.random().below(board.area())]);
            }
            const Site hole = weave.holes()[0];
            const Site partner = weave.holes()[board.distance(hole, weave.holes()[2]) % 2 == 1 ? 2 : 3];
            const std::optional<Links> links = repair(lane, weave.links(), hole, partner, 1);
            if (!links) {
                continue;
            }
            const Scorecard scorecard = lane.assessed(board.routesOf(*links));
            const bool fillsBoth = (*links)[partner] != 0;
            QVERIFY(!scorecard.fault && scorecard.pairsJoined == 4 && (*links)[hole] != 0);
            QCOMPARE(scorecard.cellsCovered, fillsBoth ? 254 : 252);
            ++(fillsBoth ? filled : moved);
        }
        QVERIFY(filled > 0 && moved > 0);
    }

    void aClaimTakesAPathToTheFarSideOfAnObstacle() {
        SoloLane lane(oracle::drawn("A...A .###. ....."));
        const Board& board = lane.board();
        const Links straight = board.linksOf(board.routesAlong({{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4}}}));
        std::vector<bool> isAwkward(board.siteCount());
        const std::optional<Links> links = claim(lane, straight, board.siteOf({2, 2}), isAwkward, 1);
        QVERIFY(links);
        QCOMPARE(lane.assessed(board.routesOf(*links)).cellsCovered, 9);
        isAwkward[board.siteOf({0, 2})] = true;
        QVERIFY(!claim(lane, straight, board.siteOf({2, 2}), isAwkward, 1));
    }

    void aReplayOfAMillionEventsStaysSmallAndCountsThemAll() {
        const Board board(oracle::drawn("A. .A"));
        const Routes routes(1);
        Recorder recorder(board, true);
        for (int event = 0; event < 1'000'000; ++event) {
            if (event % 10'000 == 0) {
                recorder.beginPhase();
            }
            recorder.note(ReplayEventKind::GaveWay, 0, 0, routes);
        }
        const std::vector<Replay::Frame> frames = recorder.framesEndingOn(routes);
        QVERIFY(frames.size() <= 4001);
        std::int64_t events = 0;
        for (const Replay::Frame& frame : frames) {
            events += frame.event.count;
        }
        QCOMPARE(events, 1'000'001);
    }

    void budgetsFollowLubysSequence() {
        int index = 0;
        for (const int term : {1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8, 1}) {
            QCOMPARE(lubyTerm(++index), term);
        }
    }
};

TRIPTYCH_TEST(LinksMethodsTest)

} // namespace triptych::tests

#include "links_methods_test.moc"
