#include "core/links/solver/bands/band_search.h"

#include "core/links/solver/bands/annealer.h"
#include "core/links/solver/bands/embedding.h"
#include "core/links/solver/filling/filler.h"
#include "core/links/solver/race/luby.h"

#include <utility>

namespace triptych::links::solver {
namespace {

/// Building the mesh takes quadratic time.
constexpr int maxMeshPoints = 2000;
constexpr int stepsPerTurn = 16;
constexpr int fewestBandsCleared = 3;
constexpr Work meshWorkPerPoint = 2000;

class BandSearch final : public Search {
public:
    explicit BandSearch(Lane& lane) : m_lane(lane), m_board(lane.board()), m_recorder(lane.newRecorder()) {}

    [[nodiscard]] bool takeTurn() override {
        if (!m_mesh) {
            if (2 * m_board.pairCount() + std::ssize(obstacleCorners(m_board)) > maxMeshPoints ||
                m_lane.survey().pairBound < m_board.pairCount()) {
                return false;
            }
            m_annealer.emplace(m_mesh.emplace(m_board), m_board.pairCount(), m_lane.random());
            m_lane.spend(m_mesh->vertexCount() * meshWorkPerPoint);
        }
        for (int step = 0; step < stepsPerTurn && !m_annealer->isFaultless() && bill(); ++step) {
            const std::optional<Annealer::Move> move = m_annealer->step();
            if (move && m_recorder.isDue()) {
                m_recorder.add(move->isFirstBand ? ReplayEventKind::Routed : ReplayEventKind::GaveWay,
                               move->pair, 0,
                               m_recorder.strandsOf(roughRoutes(m_board, m_annealer->sketch())));
            }
        }
        if (bill() && m_annealer->isFaultless()) {
            finish();
        }
        return true;
    }

private:
    /// Gives false once the race is over. One step on a tangled board can take milliseconds.
    [[nodiscard]] bool bill() {
        const Work before = std::exchange(m_billed, m_annealer->work());
        return m_lane.spend(m_billed - before);
    }

    /// Where a sketch cannot be finished, the bands near the trouble are laid anew.
    void finish() {
        const Embedding embedding = embed(m_board, m_annealer->sketch());
        m_lane.spend(embedding.work);
        Cell trouble = embedding.crowdedAt;
        if (embedding.routes) {
            Recorder branch = m_recorder;
            branch.beginPhase();
            branch.note(ReplayEventKind::Spread, -1, 0, *embedding.routes);
            const Filling filling = fill(m_lane, branch, *embedding.routes, ++m_fillings);
            m_lane.offer(filling.routes, Method::RouteAndFill, branch);
            trouble = m_board.cellOf(filling.hole);
        }
        m_annealer->clearAround(trouble, fewestBandsCleared * lubyTerm(++m_failures));
    }

    Lane& m_lane;
    const Board& m_board;
    Recorder m_recorder;
    std::optional<Mesh> m_mesh;
    std::optional<Annealer> m_annealer;
    Work m_billed = 0;
    int m_fillings = 0;
    int m_failures = 0;
};

} // namespace

std::unique_ptr<Search> makeBandSearch(Lane& lane) {
    return std::make_unique<BandSearch>(lane);
}

} // namespace triptych::links::solver
