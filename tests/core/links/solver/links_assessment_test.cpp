#include "core/common/random.h"
#include "core/links/format.h"
#include "core/links/scoring.h"
#include "tests/core/links/solver/links_oracle.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace triptych::tests {

using namespace links;

class LinksAssessmentTest : public QObject {
    Q_OBJECT

private slots:
    void theTasksAnswersGetTheTasksScores() {
        const Puzzle puzzle = *readPuzzle(task::linksInput);
        const auto scoreOfText = [&](const char* text) {
            return scoreAnswer(puzzle, *readAnswer(text, puzzle.size)).score;
        };
        QCOMPARE(scoreOfText(task::linksFull), 2.0);
        QCOMPARE(scoreOfText(task::linksPartial), 1.3125);
        QCOMPARE(scoreOfText("2 12 0 0\n0 5 0 0\n2 9 0 0\n0 0 2 8\n"), 0.4375);
    }

    void aFaultIsNamedWithItsPlace_data() {
        QTest::addColumn<Answer>("answer");
        QTest::addColumn<Fault>("fault");
        // The board is "A.A ... B.B", and then a free row.
        QTest::newRow("off the board")
            << Answer{1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0} << Fault{FaultKind::OffBoard, {0, 0}, Up};
        QTest::newRow("not returned")
            << Answer{2, 10, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0} << Fault{FaultKind::NotReturned, {0, 1}, Right};
        QTest::newRow("branch") << Answer{2, 14, 8, 0, 1, 0, 0, 0, 0, 0, 0, 0}
                                << Fault{FaultKind::Branch, {0, 1}};
        QTest::newRow("dangling from a second end")
            << Answer{0, 2, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0} << Fault{FaultKind::Dangling, {0, 1}};
        QTest::newRow("dangling from no end")
            << Answer{0, 0, 0, 2, 8, 0, 0, 0, 0, 0, 0, 0} << Fault{FaultKind::Dangling, {1, 0}};
        QTest::newRow("through an end")
            << Answer{4, 0, 0, 5, 0, 0, 3, 8, 0, 0, 0, 0} << Fault{FaultKind::ThroughEnd, {2, 0}, {}, 1};
        QTest::newRow("two colours") << Answer{4, 0, 0, 5, 0, 0, 1, 0, 0, 0, 0, 0}
                                     << Fault{FaultKind::ColoursJoined, {2, 0}, {}, 0, 1};
    }

    void aFaultIsNamedWithItsPlace() {
        QFETCH(Answer, answer);
        QFETCH(Fault, fault);
        const Scorecard scorecard = scoreAnswer(oracle::drawn("A.A ... B.B ..."), answer);
        QVERIFY(scorecard.fault == fault);
        QCOMPARE(scorecard.score, 0.0);
    }

    void aLoopIsAFaultThoughEveryPairIsJoined() {
        const Scorecard scorecard = scoreAnswer(oracle::drawn("AA .. .."), {2, 8, 6, 12, 3, 9});
        QVERIFY(scorecard.fault == (Fault{FaultKind::Loop, {1, 0}}));
        QCOMPARE(scorecard.pairsJoined, 1);
    }

    void aFaultyAnswerCanBeFollowedUpToTheFault() {
        const Puzzle puzzle = oracle::drawn("A..A .... B..B");
        const std::array<Path, 2> pieces{Path{{0, 0}, {0, 1}, {1, 1}}, Path{{0, 3}, {1, 3}}};
        const Path whole{{2, 0}, {2, 1}, {2, 2}, {2, 3}};
        const Scorecard scorecard =
            scoreAnswer(puzzle, answerFrom(puzzle.size, {pieces[0], pieces[1], whole}));
        QVERIFY(scorecard.pieces[0] == pieces && scorecard.paths == std::vector({Path{}, whole}));
    }
};

TRIPTYCH_TEST(LinksAssessmentTest)

} // namespace triptych::tests

#include "links_assessment_test.moc"
