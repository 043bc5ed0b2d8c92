#include "core/knights/hint.h"
#include "core/knights/levels.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace triptych::tests {

class KnightsLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardIsGradedByTheIdeasThatItNeeds() {
        using knights::Idea;
        const knights::Grade example = *knights::gradeOf({{8, 8}, {3, 3}, {{2, 0}, {7, 0}, {0, 7}, {7, 7}}});
        QCOMPARE(example.moves, 10);
        QCOMPARE(example.bestSquares, 1);
        QVERIFY(example.ideas == std::set({Idea::Jumping, Idea::Riding, Idea::EmptySquare}));
        QVERIFY(
            knights::gradeOf({{4, 7}, {0, 6}, {{2, 1}, {3, 3}, {0, 0}}})->ideas.contains(Idea::FarPickup));
        QVERIFY(!knights::gradeOf({{2, 8}, {1, 4}, {{0, 0}, {0, 7}}}));
    }

    void everyLevelBringsOneIdeaAtMostAndIsSolvedByHints() {
        std::set<knights::Idea> known;
        for (int level = 0; level < knights::levelCount; ++level) {
            const knights::Puzzle puzzle = knights::levelPuzzle(level);
            const knights::Grade grade = *knights::gradeOf(puzzle);
            if (const std::optional<knights::Idea> idea = knights::newIdeaOf(level)) {
                QVERIFY(grade.ideas.contains(*idea) && known.insert(*idea).second);
                QVERIFY(puzzle.size.area() <= 49);
            }
            QVERIFY(std::ranges::includes(known, grade.ideas));

            knights::Position position = startOf(puzzle);
            for (int move = 0; move < grade.moves; ++move) {
                const knights::Hint hint = hintFor(position).value();
                QVERIFY(!refusalOf(position, hint.move));
                QVERIFY(hint.rival->square != hint.plan.meeting && hint.rival->moves >= hint.plan.moves);
                QCOMPARE(gatherAt(position, hint.rival->square)->moves, hint.rival->moves);
                apply(position, hint.move);
            }
            QVERIFY(isGathered(position));
        }
        QCOMPARE(known.size(), 7U);
    }

    void aHardRandomBoardNeedsMoreThanAnEasyOne() {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const auto graded = [seed](knights::Difficulty difficulty) {
                return gradeOf(*generateGraded({8, 8}, 4, difficulty, seed))->difficulty();
            };
            QVERIFY(graded(knights::Difficulty::Easy) < graded(knights::Difficulty::Medium));
            QVERIFY(graded(knights::Difficulty::Medium) < graded(knights::Difficulty::Hard));
        }
    }
};

TRIPTYCH_TEST(KnightsLevelsTest)

} // namespace triptych::tests

#include "knights_levels_test.moc"
