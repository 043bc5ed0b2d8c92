#include "core/links/solver/proofs/tangle_search.h"

#include "core/links/solver/bands/annealer.h"
#include "core/links/solver/proofs/threading.h"
#include "core/links/solver/race/luby.h"

#include <algorithm>
#include <set>
#include <utility>

namespace triptych::links::solver {
namespace {

constexpr Work trialWorkPerPair = millisecondOfWork / 10;
constexpr Work threadingWork = 20 * millisecondOfWork;
constexpr Work mappingWorkPerVertex = 3000;

/// Works in rounds. Each drops pairs one by one, for as long as rubber bands fail to join the rest. The few
/// that are left are only suspects, until an exact search refutes them.
class TangleSearch final : public Search {
public:
    explicit TangleSearch(Lane& lane)
        : m_lane(lane),
          m_board(lane.board()),
          m_candidates(joinableClosestFirst(m_board, lane.survey())),
          m_pairBound(static_cast<int>(m_candidates.size())) {}

    [[nodiscard]] bool takeTurn() override {
        if (m_suspects.empty()) {
            return beginRound();
        }
        if (m_untried.empty()) {
            if (areRefuted(m_suspects)) {
                convict();
            }
            m_suspects.clear();
            return true;
        }
        std::vector<int> others = m_suspects;
        std::erase(others, m_untried.back());
        m_untried.pop_back();
        if (!seemJoinable(others)) {
            m_suspects = std::move(others);
        }
        return true;
    }

private:
    /// The other pairs' ends become free cells, which can only make these easier to join.
    [[nodiscard]] Board boardOf(const std::vector<int>& pairs) const {
        std::vector<std::array<Cell, 2>> ends(pairs.size());
        std::ranges::transform(pairs, ends.begin(), [this](int pair) {
            return std::array{m_board.cellOf(m_board.ends(pair)[0]), m_board.cellOf(m_board.ends(pair)[1])};
        });
        return {m_board.size(), ends, m_board.blockedCells(), m_board.walls()};
    }

    /// Pairs with an end far from the border are seldom to blame, so they tend to be dropped first.
    [[nodiscard]] bool beginRound() {
        m_effort = lubyTerm(++m_rounds);
        if (!Mesh::suits(m_board) || seemJoinable(m_candidates)) {
            return false;
        }
        std::vector<std::pair<float, int>> depths;
        for (const int pair : m_candidates) {
            int depth = 1;
            for (const Site end : m_board.ends(pair)) {
                const auto [row, column] = m_board.cellOf(end);
                depth += std::min(
                    {row, column, m_board.size().rows - 1 - row, m_board.size().columns - 1 - column});
            }
            depths.emplace_back(static_cast<float>(depth) * (m_rounds == 1 ? 1 : m_lane.random().fraction()),
                                pair);
        }
        std::ranges::sort(depths);
        m_suspects.resize(depths.size());
        std::ranges::transform(depths, m_suspects.begin(), &std::pair<float, int>::second);
        m_untried = m_suspects;
        return true;
    }

    [[nodiscard]] bool seemJoinable(const std::vector<int>& pairs) {
        if (pairs.size() < 2) {
            return true;
        }
        const Mesh mesh(boardOf(pairs));
        m_lane.spend(mesh.vertexCount() * mappingWorkPerVertex);
        Annealer annealer(mesh, static_cast<int>(pairs.size()), m_lane.random());
        return anneal(annealer, trialWorkPerPair * std::ssize(pairs) * m_effort);
    }

    [[nodiscard]] bool anneal(Annealer& annealer, Work budget) {
        for (Work billed = 0; !annealer.isFaultless(); annealer.step()) {
            const Work before = std::exchange(billed, annealer.work());
            if (!m_lane.spend(billed - before) || billed > budget) {
                return false;
            }
        }
        return true;
    }

    /// Every gap makes the exact search longer. So it takes in a few at a time, for as long as the pairs
    /// still fit: the narrowest first, and in a second try those over which the bands quarrel most.
    [[nodiscard]] bool areRefuted(const std::vector<int>& pairs) {
        const auto pairCount = static_cast<int>(pairs.size());
        const Mesh mesh(boardOf(pairs));
        std::vector<float> ranks(mesh.edgeCount());
        for (int edge = 0; edge < mesh.edgeCount(); ++edge) {
            ranks[edge] = static_cast<float>(mesh.capacity(2 * edge));
        }
        if (isRefutedByGaps(mesh, pairCount, ranks)) {
            return true;
        }
        Annealer annealer(mesh, pairCount, m_lane.random());
        if (anneal(annealer, threadingWork * m_effort)) {
            return false;
        }
        for (int edge = 0; edge < mesh.edgeCount(); ++edge) {
            ranks[edge] = (ranks[edge] + 1) / annealer.overflowPriceOf(2 * edge);
        }
        return isRefutedByGaps(mesh, pairCount, ranks);
    }

    [[nodiscard]] bool isRefutedByGaps(const Mesh& mesh, int pairCount, const std::vector<float>& ranks) {
        const Work limit = m_lane.spent() + threadingWork * m_effort;
        for (const float highest : std::set(ranks.begin(), ranks.end())) {
            std::vector<bool> isChosen(ranks.size());
            for (int edge = 0; edge < mesh.edgeCount(); ++edge) {
                isChosen[edge] = ranks[edge] <= highest;
            }
            m_lane.spend(mesh.vertexCount() * mappingWorkPerVertex);
            const Threading threading =
                threadPairs(mapGaps(mesh, pairCount, std::move(isChosen)), m_lane, limit);
            if (threading != Threading::Possible || m_lane.spent() > limit) {
                return threading == Threading::Impossible;
            }
        }
        return false;
    }

    /// Each tangle costs a pair, as long as no two tangles share one.
    void convict() {
        std::ranges::sort(m_suspects);
        Proof proof{.kind = ProofKind::Tangle, .pairs = m_suspects};
        for (const int pair : m_suspects) {
            for (const Site end : m_board.ends(pair)) {
                proof.cells.push_back(m_board.cellOf(end));
            }
            std::erase(m_candidates, pair);
        }
        m_lane.proveNoFullCover(proof);
        m_lane.provePairBound(--m_pairBound);
    }

    Lane& m_lane;
    const Board& m_board;
    /// The pairs that are in no tangle so far.
    std::vector<int> m_candidates;
    int m_pairBound;
    std::vector<int> m_suspects;
    std::vector<int> m_untried;
    int m_rounds = 0;
    int m_effort = 1;
};

} // namespace

std::unique_ptr<Search> makeTangleSearch(Lane& lane) {
    return std::make_unique<TangleSearch>(lane);
}

} // namespace triptych::links::solver
