#include "core/common/random.h"
#include "core/links/format.h"
#include "core/links/generator.h"
#include "core/links/scoring.h"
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
        QVERIFY(generate({{maxUniqueSide, maxUniqueSide}, 1}).unique);
    }

    void aSeedGivesTheSameBoardEverywhere() {
        QCOMPARE(writePuzzle(generate({{5, 5}, 2025}).puzzle).c_str(),
                 "5\n.A...\n...BC\n.CA..\n...DB\nE.E.D\n");
        QVERIFY(generate({{12, 12}, 1}).puzzle != generate({{12, 12}, 2}).puzzle);
    }
};

TRIPTYCH_TEST(LinksGeneratorTest)

} // namespace triptych::tests

#include "links_generator_test.moc"
