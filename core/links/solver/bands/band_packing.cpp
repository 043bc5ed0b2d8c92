#include "core/links/solver/bands/band_packing.h"

#include "core/links/solver/bands/layout.h"
#include "core/links/solver/race/luby.h"

#include <algorithm>
#include <optional>

namespace triptych::links::solver {
namespace {

constexpr Work climbingWorkPerPair = millisecondOfWork / 2;

class BandPacking final : public Search {
public:
    explicit BandPacking(Lane& lane) : m_lane(lane), m_board(lane.board()), m_recorder(lane.newRecorder()) {}

    [[nodiscard]] bool takeTurn() override {
        if (!m_layout) {
            if (!Mesh::suits(m_board)) {
                return false;
            }
            m_layout.emplace(m_lane, Links(m_board.siteCount()));
            aimAt(1);
        }
        const Work before = m_lane.spent();
        const bool isFaultless = m_layout->anneal(m_recorder);
        m_fillingCredit += m_lane.spent() - before;
        m_workLeft -= m_lane.spent() - before;
        if (isFaultless) {
            finish();
        } else if (m_workLeft < 0) {
            // Stepping back brings other sets of pairs, which may cover more cells or leave room for one
            // more.
            ++m_stalls;
            m_fillingCredit = std::max<Work>(m_fillingCredit, 0);
            aimAt(m_aim - 1);
        }
        return true;
    }

private:
    void aimAt(int pairs) {
        m_aim = std::min(std::max(pairs, 1), m_lane.pairBound());
        m_layout->annealer().allowMissing(m_board.pairCount() - m_aim);
        m_workLeft = climbingWorkPerPair * m_board.pairCount() * lubyTerm(m_stalls + 1);
    }

    void finish() {
        const int laid = m_board.pairCount() - m_layout->annealer().missingCount();
        const bool isTop = laid >= m_lane.pairBound();
        if (!isTop && (laid < m_mostSpread || m_fillingCredit < 0)) {
            aimAt(laid + 1);
            return;
        }
        const Work before = m_lane.spent();
        const bool isClimbing = !isTop && m_stalls == 0;
        const Flaws flaws =
            m_layout->finish(m_recorder, isClimbing ? Effort() : Effort::forAttempt(++m_fillings));
        m_fillingCredit -= m_lane.spent() - before;
        if (flaws.wasSpread) {
            m_mostSpread = laid;
            aimAt(laid + 1);
        }
        if (!flaws.wasSpread || isTop) {
            const std::vector<Site>& places = flaws.places.empty() ? m_board.openSites() : flaws.places;
            m_layout->annealer().disturb(
                m_board.cellOf(places[m_lane.random().below(static_cast<int>(places.size()))]), 2);
        }
    }

    Lane& m_lane;
    const Board& m_board;
    Recorder m_recorder;
    std::optional<Layout> m_layout;
    int m_aim = 0;
    int m_mostSpread = 0;
    int m_stalls = 0;
    int m_fillings = 0;
    Work m_workLeft = 0;
    Work m_fillingCredit = 0;
};

} // namespace

std::unique_ptr<Search> makeBandPacking(Lane& lane) {
    return std::make_unique<BandPacking>(lane);
}

} // namespace triptych::links::solver
