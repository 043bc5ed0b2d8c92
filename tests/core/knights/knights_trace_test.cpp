#include "core/common/random.h"
#include "core/knights/generator.h"
#include "core/knights/rounds.h"
#include "core/knights/solver.h"
#include "core/knights/trace/detour_trace.h"
#include "core/knights/trace/ride_trace.h"
#include "core/knights/trace/sum_trace.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace triptych::tests {
namespace {

using namespace knights;

/// Narrow boards are among them, where a knight cannot reach every square.
std::vector<Position> gatherablePositions() {
    Random random(7);
    std::vector<Position> positions;
    while (positions.size() < 40) {
        const GridSize size{random.between(1, 8), random.between(2, 9)};
        const Position position =
            startOf(generate(size, random.between(1, std::min(4, size.area())), random.next()));
        if (!obstacleOf(position)) {
            positions.push_back(position);
        }
    }
    return positions;
}

} // namespace

class KnightsTraceTest : public QObject {
    Q_OBJECT

private slots:
    void theLayersFindEachKnightsCheapestDetour() {
        for (const Position& position : gatherablePositions()) {
            const RideTrace layers(position.size, position.knights.front(), position.king);
            const int end = layers.lines().lastOf(layers.length());
            for (int index = 0; index < position.size.area(); ++index) {
                const Cell meeting = position.size.cellAt(index);
                QCOMPARE(layers.isDone(meeting, end), !knightOutOfReach(position, meeting));
                if (layers.isDone(meeting, end)) {
                    QCOMPARE(*layers.rideAt(meeting, end) - layers.alone()[meeting],
                             std::ranges::min(DetourTrace(position, meeting).costsOf(0).moves));
                }
            }
        }
    }

    void theLeastDetourSoFarIsTheLeastOfThoseShown() {
        for (const Position& position : gatherablePositions()) {
            const Cell meeting = solve(position).gathering->meeting;
            const DetourTrace trace(position, meeting);
            int least = walkingDistance(position.king, meeting);
            for (int sum = 0; sum < trace.sums(); ++sum) {
                if (const std::optional<Detour> detour =
                        trace.detour(trace.knightOf(sum), trace.pickupOf(sum))) {
                    least = std::min(least, detour->cost());
                }
                QCOMPARE(trace.leastAfter(sum + 1), least);
            }
            QCOMPARE(trace.best() ? trace.best()->cost() : trace.onFoot(), least);
        }
    }

    void aSquaresSumsEndInItsPlaceOnTheHeatMap() {
        for (const Position& position : gatherablePositions()) {
            for (const Riding riding : {Riding::Allowed, Riding::Nearby, Riding::Forbidden}) {
                const SquareSum last = sumsAt(position, {}, riding).back();
                QCOMPARE(sumOf(last.total, last.extra), heatMapOf(position, riding)->at({}));
            }
        }
    }

    void movingTogetherMakesTheSameMovesLegally() {
        for (const Position& start : gatherablePositions()) {
            const Gathering gathering = *solve(start).gathering;
            const Rounds rounds(timelineOf(start, gathering));
            Position position = start;
            for (int round = 0; round < rounds.length(); ++round) {
                QVERIFY(!rounds.movesAt(round).empty());
                for (const Move& move : rounds.movesAt(round)) {
                    QVERIFY(!refusalOf(position, move));
                    apply(position, move);
                }
                QVERIFY(position == rounds.stateAt(round + 1));
                QVERIFY(position == rounds.firstRounds(round + 1).stateAt(rounds.movesBefore(round + 1)));
            }
            QVERIFY(isGathered(position));
            QCOMPARE(rounds.movesBefore(rounds.length()), gathering.moves);
        }
    }
};

TRIPTYCH_TEST(KnightsTraceTest)

} // namespace triptych::tests

#include "knights_trace_test.moc"
