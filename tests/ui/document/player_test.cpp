#include "tests/support/test_registry.h"
#include "ui/document/latest_job.h"
#include "ui/document/player.h"
#include "ui/shell/panel/step_rows.h"

#include <QSemaphore>
#include <QTest>

#include <rapidcheck.h>

namespace triptych::tests {

using ui::Moment;
using ui::Player;

class PlayerTest : public QObject {
    Q_OBJECT

    const StepNumber m_threeToThe64 = *parseStepNumber("3433683820292512484657849089281");

private slots:
    void playsAtItsSpeedAndStopsAtTheEnd() {
        Player player;
        player.setTimeline(10, {});
        player.setSpeed(2);
        player.play();
        player.advance(1.25);
        QVERIFY(player.moment() == (Moment{2, 0.5}));
        player.advance(100);
        QVERIFY(player.moment() == Moment{10});
        QVERIFY(!player.isMoving());
    }

    void aStepIsAnimatedBothWays() {
        Player player;
        player.setTimeline(10, {});
        player.seek(4);
        player.stepBack();
        player.advance(0.1);
        QVERIFY(player.moment().step == 3 && player.moment().fraction > 0.5);
        player.advance(1);
        QVERIFY(player.moment() == Moment{3});
        player.stepForward();
        player.advance(0.1);
        QVERIFY(player.moment().step == 3 && player.moment().fraction > 0 && player.moment().fraction < 0.5);
    }

    void quickPressesAreAllCounted() {
        Player player;
        player.setTimeline(10, {});
        for (int press = 0; press < 4; ++press) {
            player.stepForward();
            player.advance(0.01);
        }
        player.advance(0.5);
        QVERIFY(player.moment() == Moment{4});
    }

    void pausingCompletesTheMove() {
        Player player;
        player.setTimeline(10, {});
        player.setSpeed(1);
        player.play();
        player.advance(2.3);
        player.pause();
        QVERIFY(!player.isPlaying());
        player.advance(5);
        QVERIFY(player.moment() == Moment{3});
    }

    void singleStepsAreExactAtTheFarEndOf64Disks() {
        Player player;
        player.setTimeline(m_threeToThe64 - 1, {});
        player.seek(m_threeToThe64 - 5);
        player.setSpeed(0);
        QCOMPARE(player.speed(), 0.25);
        player.play();
        player.advance(6);
        QVERIFY(player.moment() == (Moment{m_threeToThe64 - 4, 0.5}));
    }

    void theFastestSpeedTakesTenSecondsOrFiftyStepsASecond() {
        Player player;
        player.setTimeline(100, {});
        QCOMPARE(player.fastestSpeed(), 50.0);
        player.setTimeline(m_threeToThe64, {});
        player.setSpeed(player.fastestSpeed());
        player.play();
        player.advance(9.99);
        QVERIFY(player.isPlaying());
        player.advance(0.02);
        QVERIFY(player.moment() == Moment{m_threeToThe64});
    }

    void loopingRestsAtTheEndAndStartsAgain() {
        Player player;
        player.setTimeline(2, {});
        player.setLooping(true);
        player.play();
        player.advance(10);
        player.advance(0.5);
        QVERIFY(player.moment() == Moment{2});
        player.advance(0.6);
        QVERIFY(player.moment() == Moment{0} && player.isPlaying());
    }

    void reducedMotionShowsNothingInBetween() {
        Player player;
        player.setTimeline(5, {});
        player.setReducedMotion(true);
        player.stepForward();
        QVERIFY(player.moment() == Moment{1});
        player.setSpeed(1);
        player.play();
        player.advance(1.5);
        QVERIFY(player.moment() == Moment{2});
    }

    void chaptersAreWalkedBothWays() {
        Player player;
        player.setTimeline(10, {0, 3, 7});
        for (const int step : {3, 7, 10, 10}) {
            player.nextChapter();
            QVERIFY(player.moment().step == step);
        }
        for (const int step : {7, 3, 0, 0}) {
            player.previousChapter();
            QVERIFY(player.moment().step == step);
        }
    }

    void theStepListHasEachStepOnceUnderItsChapter() {
        QVERIFY(rc::check([] {
            const int length = *rc::gen::inRange(1, 30);
            std::vector<StepNumber> starts;
            std::vector<std::pair<int, int>> expected{{0, -1}};
            for (int done = 0; done < length; ++done) {
                if (*rc::gen::arbitrary<bool>()) {
                    expected.emplace_back(done, starts.size());
                    starts.emplace_back(done);
                }
                expected.emplace_back(done + 1, -1);
            }
            const ui::StepRows rows(length, starts);
            RC_ASSERT(rows.count() == expected.size());
            for (int row = 0; row < std::ssize(expected); ++row) {
                RC_ASSERT(rows.at(row).step == expected[row].first);
                RC_ASSERT(rows.at(row).heading == expected[row].second);
                RC_ASSERT(expected[row].second >= 0 || rows.rowOf(expected[row].first) == row);
            }
        }));
    }

    void aReplacedJobDeliversNothingButAStoppedOneDoes() {
        QStringList arrived;
        const auto started = std::make_shared<QSemaphore>();
        const auto untilStopped = [&](const QString& name) {
            return [&arrived, started, name](const std::stop_token& stop, const ui::Post& post) {
                QSemaphore stopped;
                const std::stop_callback wake(stop, [&stopped] { stopped.release(); });
                started->release();
                stopped.acquire();
                post([&arrived, name] { arrived << name; });
            };
        };
        ui::LatestJob job;
        job.start(untilStopped("replaced"));
        started->acquire();
        job.start(untilStopped("stopped"));
        job.stop();
        QTRY_VERIFY(!job.isBusy());
        QCOMPARE(arrived, QStringList{"stopped"});
    }
};

TRIPTYCH_TEST(PlayerTest)

} // namespace triptych::tests

#include "player_test.moc"
