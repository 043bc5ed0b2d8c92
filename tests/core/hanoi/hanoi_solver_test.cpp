#include "core/common/random.h"
#include "core/hanoi/generator.h"
#include "core/hanoi/listing.h"
#include "core/hanoi/move_stream.h"
#include "core/hanoi/rules.h"
#include "tests/core/hanoi/hanoi_oracle.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace triptych::tests {

using namespace hanoi;
using namespace hanoi_oracle;

class HanoiSolverTest : public QObject {
    Q_OBJECT

    static std::string listed(const Timeline& timeline, StepNumber skipped, StepNumber count) {
        std::string text;
        listMoves(timeline, skipped, count, [&](std::string_view lines) {
            text += lines;
            return true;
        });
        return text;
    }

    static StepNumber stepWithin(const Timeline& timeline, Random& random) {
        return absl::MakeInt128(static_cast<std::int64_t>(random.next() >> 1U), random.next()) %
               timeline.length();
    }

private slots:
    void theTaskExampleTakesItsThirteenMoves() {
        QCOMPARE(listed(Timeline(puzzleOf("hnt", "1", "3")), 0, 100),
                 "1. 1-> 2\n2. 1-> 3\n3. 2-> 3\n4. 1-> 2\n5. 3-> 1\n6. 3-> 2\n7. 1-> 3\n8. 2-> 1\n9. 3-> 1\n"
                 "10. 2-> 3\n11. 1-> 2\n12. 1-> 3\n13. 2-> 3\n");
    }

    void plainTowersFollowThePublishedSequences_data() {
        QTest::addColumn<char>("colour");
        QTest::addColumn<QString>("goal");
        QTest::addColumn<QList<int>>("moves");
        QTest::newRow("A000225") << 'h' << "2" << QList{1, 3, 7, 15, 31, 63, 127, 255};
        QTest::newRow("A005665") << 'x' << "2" << QList{1, 5, 15, 43, 119, 327, 895, 2447};
        QTest::newRow("A005666") << 'n' << "2" << QList{2, 7, 21, 59, 163, 447, 1223, 3343};
        QTest::newRow("A003462") << 't' << "2" << QList{1, 4, 13, 40, 121, 364, 1093, 3280};
        QTest::newRow("A024023") << 't' << "3" << QList{2, 8, 26, 80, 242, 728, 2186, 6560};
    }

    void plainTowersFollowThePublishedSequences() {
        QFETCH(char, colour);
        QFETCH(QString, goal);
        QFETCH(QList<int>, moves);
        for (int disks = 1; disks <= moves.size(); ++disks) {
            const Timeline timeline(puzzleOf(std::string(disks, colour), "1", goal.toStdString()));
            QCOMPARE(timeline.length(), moves[disks - 1]);
        }
    }

    void sixtyFourDisksAreCountedExactly() {
        QCOMPARE(toDecimal(Timeline(puzzleOf(std::string(64, 'h'), "1", "3")).length()),
                 "18446744073709551615");
        QCOMPARE(toDecimal(Timeline(puzzleOf(std::string(64, 't'), "1", "3")).length()),
                 "3433683820292512484657849089280");
    }

    void theLargestDiskGoesRoundWhenThatIsShorter() {
        const Timeline timeline(puzzleOf("th", "12", "11"));
        QCOMPARE(timeline.length(), 4);
        QCOMPARE(timeline.plan().costBy(Route::Direct, timeline.plan().wholeTask()), StepNumber(5));
    }

    void aStartEqualToTheGoalTakesNoMoves() {
        const Timeline timeline(puzzleOf("hxn", "213", "213"));
        QCOMPARE(timeline.length(), 0);
        QCOMPARE(timeline.stateAt(0), timeline.puzzle().start);
        QVERIFY(timeline.chapters().empty());
        QVERIFY(!MoveStream(timeline).next());
        QCOMPARE(listed(timeline, 0, 5), "");
    }

    void everyPuzzleOfThreeDisksEqualsExhaustiveSearch() {
        for (int code = 0; code < 64; ++code) {
            const std::vector colours{allColours[code % 4], allColours[code / 4 % 4], allColours[code / 16]};
            for (const auto& [start, ignored] : distancesFrom(colours, towerOn(0, 3))) {
                const auto distances = distancesFrom(colours, start);
                QCOMPARE(distances.size(), 27U);
                for (const auto& [goal, moves] : distances) {
                    QCOMPARE(distance(colours, start, goal), moves);
                }
            }
        }
    }

    void randomPuzzlesAreSolvedLegallyInTheFewestMoves() {
        for (int seed = 0; seed < 150; ++seed) {
            const Puzzle puzzle =
                generate(1 + seed % 6, seed, seed % 5 == 0 ? Arrangement::Towers : Arrangement::Scattered);
            const Timeline timeline(puzzle);
            QCOMPARE(timeline.length(), fewestMoves(puzzle));
            Position position = puzzle.start;
            for (int step = 0; step < timeline.length(); ++step) {
                QCOMPARE(timeline.stateAt(step), position);
                const auto legal = neighbours(puzzle.colours, position);
                QCOMPARE(legalMoves(puzzle.colours, position).size(), legal.size());
                position = afterMove(position, timeline.moveAt(step));
                QCOMPARE(std::ranges::count(legal, position), 1);
            }
            QCOMPARE(position, puzzle.goal);
        }
    }

    void anyStepOfSixtyFourDisksLeadsToTheNext() {
        Random random(1);
        for (int seed = 0; seed < 200; ++seed) {
            const Puzzle puzzle = generate(64, seed, Arrangement::Scattered);
            const Timeline timeline(puzzle);
            const StepNumber step = stepWithin(timeline, random);
            const Position position = timeline.stateAt(step);
            QVERIFY(!Stacks(position).brokenRule(puzzle.colours, timeline.moveAt(step)));
            QCOMPARE(afterMove(position, timeline.moveAt(step)), timeline.stateAt(step + 1));
            QCOMPARE(distance(puzzle.colours, puzzle.start, position), step);
            QCOMPARE(distance(puzzle.colours, position, puzzle.goal), timeline.length() - step);
        }
    }

    void anIllegalMoveNamesItsRule() {
        const Puzzle puzzle = puzzleOf("hn", "21", "3");
        const Stacks stacks(puzzle.start);
        QCOMPARE(stacks.brokenRule(puzzle.colours, {0, 0}), BrokenRule::SamePeg);
        QCOMPARE(stacks.brokenRule(puzzle.colours, {2, 0}), BrokenRule::EmptyPeg);
        QCOMPARE(stacks.brokenRule(puzzle.colours, {0, 1}), BrokenRule::ColourForbids);
        QCOMPARE(stacks.brokenRule({Colour::Pink, Colour::Pink}, {0, 1}), BrokenRule::OntoSmaller);
        QCOMPARE(stacks.brokenRule(puzzle.colours, {0, 2}), std::nullopt);
    }

    void theStreamGivesTheTimelinesMovesFromAnyStep() {
        Random random(2);
        for (int seed = 0; seed < 30; ++seed) {
            const Timeline timeline(generate(1 + seed % 10, seed, Arrangement::Scattered));
            StepNumber step = stepWithin(timeline, random);
            MoveStream stream(timeline, step);
            for (; step < timeline.length(); ++step) {
                QCOMPARE(stream.next(), timeline.moveAt(step));
            }
            QVERIFY(!stream.next());
        }
    }

    void aListingIsNumberedRightAcrossPages_data() {
        QTest::addColumn<QString>("skipped");
        QTest::addColumn<int>("count");
        QTest::newRow("from the start") << "0" << 21'000;
        QTest::newRow("the last line of a page") << "9998" << 1;
        QTest::newRow("the first line of a page") << "9999" << 1;
        QTest::newRow("a carry") << "1989990" << 10'020;
        QTest::newRow("one more digit") << "99999999999999999990" << 20;
        QTest::newRow("past the end") << "3433683820292512484657849089270" << 50;
    }

    void aListingIsNumberedRightAcrossPages() {
        QFETCH(QString, skipped);
        QFETCH(int, count);
        const Timeline timeline(puzzleOf(std::string(64, 't'), "1", "3"));
        const StepNumber first = *parseStepNumber(skipped.toStdString());
        std::string expected;
        for (StepNumber step = first; step < std::min(first + count, timeline.length()); ++step) {
            const Move move = timeline.moveAt(step);
            expected += toDecimal(step + 1) + ". " + std::to_string(move.from + 1) + "-> " +
                        std::to_string(move.to + 1) + "\n";
        }
        QVERIFY(listed(timeline, first, count) == expected);
    }

    void aListingStopsWhenTheSinkRefuses() {
        const Timeline timeline(generate(64, 1));
        int calls = 0;
        QVERIFY(!listMoves(timeline, 0, timeline.length(), [&](std::string_view) { return ++calls < 3; }));
        QCOMPARE(calls, 3);
    }

    void aSeedGivesTheSamePuzzleEverywhere() {
        QCOMPARE(generate(6, 1), puzzleOf("nntxxt", "1", "2"));
        QVERIFY(generate(6, 1) != generate(6, 2));
    }
};

TRIPTYCH_TEST(HanoiSolverTest)

} // namespace triptych::tests

#include "hanoi_solver_test.moc"
