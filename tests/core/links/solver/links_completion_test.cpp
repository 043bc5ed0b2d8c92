#include "core/common/random.h"
#include "core/links/completion.h"
#include "core/links/generator.h"
#include "core/links/scoring.h"
#include "tests/core/links/solver/links_oracle.h"
#include "tests/support/test_registry.h"

#include <QTest>

#include <algorithm>
#include <set>
#include <utility>

namespace triptych::tests {

using namespace links;

class LinksCompletionTest : public QObject {
    Q_OBJECT

    static constexpr std::chrono::minutes ample{5};

    /// A short random walk from one end of each pair, which may reach the other.
    static std::vector<Path> doodles(const Puzzle& puzzle, Random& random) {
        std::set<Cell> taken;
        for (const Pair& pair : puzzle.pairs) {
            taken.insert(pair.ends.begin(), pair.ends.end());
        }
        std::vector<Path> paths;
        for (const Pair& pair : puzzle.pairs) {
            const int from = random.below(2);
            Path& path = paths.emplace_back(1, pair.ends[from]);
            for (int tries = random.below(5); tries > 0 && path.back() != pair.ends[1 - from]; --tries) {
                const Cell cell = neighbour(path.back(), allSides[random.below(4)]);
                if (puzzle.canLink(path.back(), cell) &&
                    (cell == pair.ends[1 - from] || taken.insert(cell).second)) {
                    path.push_back(cell);
                }
            }
        }
        return paths;
    }

    static bool keeps(GridSize size, const std::vector<Path>& cover, const std::vector<Path>& drawn) {
        return std::ranges::equal(answerFrom(size, cover), answerFrom(size, drawn),
                                  [](int all, int some) { return (all & some) == some; });
    }

private slots:
    void itAgreesWithTryingEveryCover() {
        Random random(1);
        std::set<std::pair<Outcome, std::size_t>> seen;
        for (int board = 0; board < 3000; ++board) {
            const Puzzle plain = oracle::scattered({4, 5}, random.between(2, 3), random);
            const Puzzle puzzle = board % 3 == 0 ? oracle::littered(plain, random) : plain;
            const auto covers = oracle::fullCovers(puzzle);
            if (covers.empty() && board % 16 != 0) {
                continue;
            }
            const auto canKeep = [&](const std::vector<Path>& paths) {
                return std::ranges::any_of(
                    covers, [&](const auto& cover) { return keeps(puzzle.size, cover, paths); });
            };
            const std::vector<Path> drawn = doodles(puzzle, random);
            const Completion completion = complete(puzzle, drawn, {ample});
            seen.emplace(completion.outcome, std::min<std::size_t>(completion.mustChange.size(), 2));
            if (canKeep(drawn)) {
                QCOMPARE(completion.outcome, Outcome::Solved);
                QVERIFY(std::ranges::count(covers, completion.paths) == 1 &&
                        keeps(puzzle.size, completion.paths, drawn));
                continue;
            }
            QCOMPARE(completion.outcome, Outcome::Impossible);
            std::vector<Path> blamed(completion.mustChange.size());
            std::ranges::transform(completion.mustChange, blamed.begin(),
                                   [&](int index) { return drawn[index]; });
            QVERIFY(!canKeep(blamed));
            for (Path& path : blamed) {
                const Path spared = std::exchange(path, {});
                QVERIFY(canKeep(blamed));
                path = spared;
            }
        }
        // Solved, and impossible because of the board, of one path, and of several together.
        QCOMPARE(seen.size(), 4U);
    }

    void piecesFromBothEndsAndWholePathsAreKept() {
        const Generated generated = generate({{30, 30}, 1, Style::Loose, 10});
        std::vector<Path> drawn{generated.paths[0]};
        for (const Path& path : {generated.paths[1], generated.paths[2]}) {
            drawn.emplace_back(path.begin(), path.begin() + std::ssize(path) / 3);
            drawn.emplace_back(path.rbegin(), path.rbegin() + std::ssize(path) / 3);
        }
        const Completion completion = complete(generated.puzzle, drawn, {ample});
        QCOMPARE(completion.outcome, Outcome::Solved);
        QVERIFY(keeps(generated.puzzle.size, completion.paths, drawn));
        QVERIFY(complete(generated.puzzle, generated.paths, {ample}).paths == generated.paths);
    }

    void withoutTimeNothingIsClaimed() {
        const Puzzle puzzle = generate({{12, 12}, 1}).puzzle;
        QCOMPARE(complete(puzzle, {}, {std::chrono::milliseconds(0)}).outcome, Outcome::OutOfTime);
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(complete(puzzle, {}, {ample, stop.get_token()}).outcome, Outcome::Cancelled);
    }
};

TRIPTYCH_TEST(LinksCompletionTest)

} // namespace triptych::tests

#include "links_completion_test.moc"
