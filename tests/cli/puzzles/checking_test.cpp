#include "core/common/error_code.h"
#include "core/hanoi/checker.h"
#include "core/hanoi/generator.h"
#include "core/knights/checker.h"
#include "core/links/checker.h"
#include "core/text/byte_stream.h"
#include "tests/cli/puzzles/any_puzzle.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <map>

namespace triptych::tests {
namespace {

constexpr const char* twoDiskTower = "1 3\nhn\n";

knights::Checker checkerOf(const knights::Puzzle& puzzle) {
    return knights::Checker(puzzle);
}

links::Checker checkerOf(const links::Puzzle& puzzle) {
    return links::Checker(puzzle);
}

hanoi::Checker checkerOf(const hanoi::Puzzle& puzzle) {
    return hanoi::Checker(puzzle);
}

template <typename Puzzle>
auto reviewOf(const char* puzzle, std::string_view answer) {
    ByteStream stream(answer);
    return checkerOf(boardIn<Puzzle>(puzzle)).review(stream);
}

/// Gives the same text over and over, as a program that is stuck in a loop does.
class EndlessBuffer : public std::streambuf {
public:
    explicit EndlessBuffer(const QByteArray& text) : m_text(text.repeated(1000).toStdString()) {}

protected:
    int_type underflow() override {
        setg(m_text.data(), m_text.data(), m_text.data() + m_text.size());
        return traits_type::to_int_type(m_text.front());
    }

private:
    std::string m_text;
};

/// Every list of legal moves of the fewest length, found by breadth-first search.
std::vector<std::string> allShortestLists(const hanoi::Puzzle& puzzle) {
    std::map<hanoi::Position, std::vector<std::string>> reached{{puzzle.start, {""}}};
    std::map<hanoi::Position, std::vector<std::string>> frontier = reached;
    while (!reached.contains(puzzle.goal)) {
        std::map<hanoi::Position, std::vector<std::string>> next;
        for (const auto& [position, lists] : frontier) {
            for (const hanoi::Move move : hanoi::legalMoves(puzzle.colours, position)) {
                const hanoi::Position after = hanoi::afterMove(position, move);
                for (const std::string& list : reached.contains(after) ? std::vector<std::string>() : lists) {
                    next[after].push_back(list + std::to_string(move.from + 1) + ' ' +
                                          std::to_string(move.to + 1) + '\n');
                }
            }
        }
        frontier = next;
        reached.merge(next);
    }
    return reached[puzzle.goal];
}

} // namespace

class CheckingTest : public QObject {
    Q_OBJECT

private slots:
    void answersAreScored_data() {
        QTest::addColumn<QByteArray>("puzzle");
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<double>("score");
        const auto row = [](const char* puzzle, const QByteArray& answer, double score) {
            QTest::addRow("%.3s: %s", QByteArray(puzzle).simplified().constData(),
                          answer.simplified().toPercentEncoding(" ").constData())
                << QByteArray(puzzle) << answer << score;
        };
        for (const char* answer : {"10", "\xEF\xBB\xBF 10\r\n\x1A", "Bài 1\n10;;\n;;", "Answer: 10 # at B5",
                                   "Input:\n8 8\nD 4\nOutput:\n10"}) {
            row(task::knightsInput, answer, 1.0);
        }
        for (const char* answer : {"9", "11", "-1", "", "ten", "10 11", "10\n12", "10.5", "4294967306"}) {
            row(task::knightsInput, answer, 0.0);
        }
        row(task::knightsInput, QByteArray("\xFF\xFE\x31\0\x30\0", 6), 1.0);
        row("2 2\nA 1\nA 1 B 2", "−1", 1.0);
        row("2 2\nA 1\nA 1 B 2", "0", 0.0);

        row(task::linksInput, task::linksFull, 2.0);
        row(task::linksInput, "Output:\n[2,10,10,12, 2,10,8,5, 4,6,10,9, 3,9,2,8]", 2.0);
        row(task::linksInput, task::linksPartial, 1.3125);
        row(task::linksInput, "2 12 0 0\n0 5 0 0\n2 9 0 0\n0 0 2 8", 0.4375);
        row(task::linksInput, "2 12 0 0\n0 5 0 0\n2 8 0 0\n0 0 2 8", 0.0);
        row(task::linksInput, "2 12 0 0\n0 5 0 0\n2 9 0 0\n", 0.0);
        row(task::linksInput, "2 10 10 12\n2 10 8 5\n4 6 10 9\n3 9 2 8\n0", 0.0);

        for (const char* answer :
             {"1. 1-> 2\n2. 1-> 3\n3. 2-> 3\n", "1) 1 → 2\n2: 1 --> 3\n3 2 3\nTotal: 3 step(s)",
              "1 2\n1,3\n2 to 3\n3 moves"}) {
            row(twoDiskTower, answer, 1.0);
        }
        for (const char* answer :
             {"", "1 2\n1 3", "1 2\n1 3\n2 3\n3 1\n1 3", "1 2\n1 3\n2 3\nTotal: 4",
              "1 2\n1 3\n2 3\nTotal: 3\n3 1", "1. 1 2\n3. 1 3\n4. 2 3", "1 2\n1 3\n2. 3", "0 1\n0 2\n1 2"}) {
            row(twoDiskTower, answer, 0.0);
        }
        row("2 2\nh", "", 1.0);
        row("2 2\nh", "Total: 0 step(s)", 1.0);
        row("2 2\nh", "No idea", 0.0);
    }

    void answersAreScored() {
        QFETCH(const QByteArray, puzzle);
        QFETCH(const QByteArray, answer);
        QFETCH(const double, score);
        const ui::AnyPuzzle read = readAnyPuzzle(puzzle.toStdString()).value();
        ByteStream stream({answer.constData(), static_cast<std::size_t>(answer.size())});
        const ui::Judgement judgement = read.checker()(stream);
        QCOMPARE(judgement.score, score);
        QCOMPARE(judgement.fault.isEmpty(), score == read.description->fullMarks());
    }

    void aWrongNumberComesWithTheRightOne() {
        const auto review = reviewOf<knights::Puzzle>(task::knightsInput, "\n  11");
        QCOMPARE(review.given, 11);
        QCOMPARE(review.expected, 10);
        QCOMPARE(review.place, (TextPlace{2, 3}));
    }

    void aGridsFaultIsPlacedOnTheBoardAndInTheText() {
        const auto illegal =
            reviewOf<links::Puzzle>(task::linksInput, "# mine\n2 12 0 0\n0 5 0 0\n2 8 0 0\n0 0 2 8");
        QCOMPARE(illegal.scorecard.fault->kind, links::FaultKind::NotReturned);
        QCOMPARE(illegal.cell, (Cell{1, 1}));
        QCOMPARE(illegal.place, (TextPlace{3, 3}));
        QCOMPARE(reviewOf<links::Puzzle>(task::linksInput, "2 12 0 0 0 5 0 0 2 9 0 0 0 0 2 8").cell,
                 (Cell{1, 0}));
        QCOMPARE(reviewOf<links::Puzzle>(task::linksInput, "2 10 10 12 2 10 8 5 2 10 10 9 0 0 2 8").cell,
                 (Cell{3, 0}));
    }

    void aMissingNumberIsBlamedOnItsRow() {
        const auto review =
            reviewOf<links::Puzzle>(task::linksInput, "2 10 10 12\n2 10 5\n4 6 10 9\n3 9 2 8");
        QCOMPARE(review.error->code, ErrorCode::AnswerRowLength);
        QCOMPARE(review.place.line, 2);
    }

    void anIllegalMoveEndsTheReplay() {
        const auto review = reviewOf<hanoi::Puzzle>(twoDiskTower, "1 3\n1 2\n3 2\n");
        QCOMPARE(review.verdict, hanoi::Verdict::Illegal);
        QCOMPARE(review.moves, (std::vector<hanoi::Move>{{0, 2}}));
        QCOMPARE(review.illegal->rule, hanoi::BrokenRule::ColourForbids);
        QCOMPARE(review.illegal->colour, hanoi::Colour::Brown);
        QCOMPARE(review.place.line, 2);
    }

    void aLongerListShowsWhereItLeftTheShortestWay() {
        const auto review = reviewOf<hanoi::Puzzle>(twoDiskTower, "1 2\n1 3\n2 1\n1 3\n");
        QCOMPARE(review.verdict, hanoi::Verdict::Longer);
        QVERIFY(review.legalMoves == 4 && review.fewestMoves == 3 && review.detour->step == 2);
        QCOMPARE(review.detour->better, (hanoi::Move{1, 2}));
        QCOMPARE(review.place.line, 3);
    }

    void everyShortestListScoresWhereSeveralTie() {
        int ties = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const hanoi::Puzzle puzzle = hanoi::generate(3, seed, hanoi::Arrangement::Scattered);
            const hanoi::Checker checker(puzzle);
            const std::vector<std::string> lists = allShortestLists(puzzle);
            ties += lists.size() > 1 ? 1 : 0;
            for (const std::string& list : lists) {
                ByteStream stream(list);
                QCOMPARE(checker.review(stream).verdict, hanoi::Verdict::Shortest);
            }
        }
        QVERIFY(ties > 0);
    }

    void anEndlessAnswerIsCutShort_data() {
        QTest::addColumn<QByteArray>("puzzle");
        QTest::addColumn<QByteArray>("repeated");
        const auto row = [](const char* name, const char* puzzle, const QByteArray& repeated) {
            QTest::newRow(name) << QByteArray(puzzle) << repeated;
        };
        row("numbers", task::knightsInput, "10\n");
        row("one line", task::knightsInput, "1");
        row("zero bytes", task::knightsInput, QByteArray(1, '\0'));
        row("blank lines", task::linksInput, QByteArray(99, ' ') + '\n');
        row("titles", task::linksInput, QByteArray(99, 'y') + '\n');
        row("cells", task::linksInput, "0\n");
        row("legal moves", twoDiskTower, "1 2\n2 1\n");
    }

    void anEndlessAnswerIsCutShort() {
        QFETCH(const QByteArray, puzzle);
        QFETCH(const QByteArray, repeated);
        EndlessBuffer buffer(repeated);
        std::istream stream(&buffer);
        QCOMPARE(readAnyPuzzle(puzzle.toStdString()).value().checker()(stream).score, 0.0);
    }
};

TRIPTYCH_TEST(CheckingTest)

} // namespace triptych::tests

#include "checking_test.moc"
