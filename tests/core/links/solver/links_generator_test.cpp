#include "core/common/random.h"
#include "core/links/format.h"
#include "core/links/generator.h"
#include "core/links/scoring.h"
#include "core/links/solver/exact/formula.h"
#include "tests/core/links/solver/links_oracle.h"
#include "tests/support/test_registry.h"

#include <QTest>

namespace triptych::tests {

using namespace links;

class LinksGeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void everyBoardComesWithAFullCoverAndThePairsAskedFor() {
        Random random(1);
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const GridSize size{random.between(2, 20), random.between(10, 20)};
            const int pairs = std::array{1, size.area() / 2, random.between(2, size.area() / 2)}[seed % 3];
            const Generated generated =
                generate({size, seed, seed % 2 == 0 ? Style::Tight : Style::Loose, pairs});
            QCOMPARE(std::ssize(generated.puzzle.pairs), pairs);
            const Scorecard scorecard = scoreAnswer(generated.puzzle, answerFrom(size, generated.paths));
            QVERIFY(scorecard.isFull() && scorecard.paths == generated.paths);
            QVERIFY(readPuzzle(writePuzzle(generated.puzzle)) == generated.puzzle);
        }
    }

    void smallBoardsHaveExactlyOneSolution() {
        Random random(2);
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            const Generated generated = generate({{random.between(2, 5), random.between(2, 6)},
                                                  seed,
                                                  seed % 2 == 0 ? Style::Tight : Style::Loose});
            QVERIFY(generated.unique);
            QVERIFY(oracle::fullCovers(generated.puzzle) == std::vector<std::vector<Path>>{generated.paths});
        }
        QVERIFY(generate({{maxSearchedSide, maxSearchedSide}, 1}).unique);
    }

    void aLargerBoardIsUniqueOnRequest() {
        const Generated board = generate({.size = {10, 11}, .seed = 1, .pairs = 16, .unique = true});
        QVERIFY(board.unique && board.paths.size() == 16);
        // The SAT solver shares nothing with the deductions that made the board.
        const solver::Board sites(board.puzzle);
        solver::Formula formula(sites);
        formula.exclude(sites.linksOf(sites.routesAlong(board.paths)));
        auto verdict = solver::Formula::Verdict::Looped;
        while (verdict == solver::Formula::Verdict::Looped) {
            verdict = formula.solve(-1, [](solver::Work /*work*/) { return true; });
        }
        QCOMPARE(verdict, solver::Formula::Verdict::Refuted);
    }

    void aBoardHasTheObstaclesAskedFor() {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const GridSize size{4 + static_cast<int>(seed), 6};
            const int most = mostObstacles(size);
            const Generated board = generate({.size = size,
                                              .seed = seed,
                                              .style = seed % 2 == 0 ? Style::Tight : Style::Loose,
                                              .blockedCells = most,
                                              .walls = 2});
            QCOMPARE(board.puzzle.obstacles.blockedCount(), most);
            QVERIFY(board.puzzle.obstacles.wallCount() <= 2 &&
                    (size.rows < 8 || board.puzzle.obstacles.wallCount() == 2));
            QVERIFY(scoreAnswer(board.puzzle, answerFrom(size, board.paths)).isFull());
        }
    }

    void aStopRequestEndsEveryKindOfGenerating() {
        std::stop_source stop;
        stop.request_stop();
        for (const int side : {8, maxUniqueSide, 160}) {
            const Generated board =
                generate({.size = {side, side}, .pairs = 1, .unique = true, .stop = stop.get_token()});
            // The cover is still the dominoes that it starts from.
            QCOMPARE(std::ssize(board.paths), side * side / 2);
            QVERIFY(!board.unique);
        }
    }

    void aSeedGivesTheSameBoardEverywhere() {
        QCOMPARE(writePuzzle(generate({{5, 5}, 2025}).puzzle).c_str(),
                 "5\n.A...\n...BC\n.CA..\n...DB\nE.E.D\n");
        QCOMPARE(writePuzzle(generate({{7, 7}, 1}).puzzle).c_str(),
                 "7\nA......\nB......\n....C.A\n......D\n.BE..E.\n.F.FD..\n......C\n");
        QVERIFY(generate({{12, 12}, 1}).puzzle != generate({{12, 12}, 2}).puzzle);
    }
};

TRIPTYCH_TEST(LinksGeneratorTest)

} // namespace triptych::tests

#include "links_generator_test.moc"
