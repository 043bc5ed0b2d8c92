#include "core/links/solver/bands/band_search.h"

#include "core/links/solver/bands/layout.h"
#include "core/links/solver/exact/shapes.h"
#include "core/links/solver/race/luby.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <unordered_map>

namespace triptych::links::solver {
namespace {

/// Sketches that fail lie close together, so after so many the search starts afresh.
const int setbacksPerAttempt = getenv("setbacks")?atoi(getenv("setbacks")):8;
/// Annealing gets at least so many times the work that patient filling does.
const int annealingOverFilling = getenv("share")?atoi(getenv("share")):2;
constexpr int maxBlame = 100;
constexpr Work deductionWorkPerCell = 100;

class BandSearch final : public Search {
public:
    explicit BandSearch(Lane& lane)
        : m_lane(lane), m_board(lane.board()), m_recorder(lane.newRecorder()), m_blame(m_board.siteCount()) {}

    [[nodiscard]] bool takeTurn() override {
        if (m_setbacksLeft == 0) {
            return beginAttempt();
        }
        const Work before = m_lane.spent();
        const bool isFaultless = m_layout->anneal(m_recorder);
        m_fillingCredit += (m_lane.spent() - before) / annealingOverFilling;
        if (isFaultless) {
            finish();
            --m_setbacksLeft;
        }
        return true;
    }

private:
    struct Setback {
        Flaws flaws;
        int visits = 0;
    };

    /// The links that every full cover has may send a path where no band would go of itself, so they are laid
    /// first.
    [[nodiscard]] bool beginAttempt() {
        const Shapes shapes(m_board, UTurns::Allowed);
        m_lane.spend(m_board.area() * deductionWorkPerCell);
        if (!shapes.isViable() || !Mesh::suits(m_board)) {
            return false;
        }
        m_recorder.restart();
        m_layout.emplace(m_lane, shapes.links());
        m_setbacksLeft = setbacksPerAttempt * lubyTerm(++m_attempts);
        return true;
    }

    /// A crowded board has few faultless sketches, and the same ones keep turning up. A new one gets a slight
    /// effort at least, and any gets more when there is work to spare.
    void finish() {
        Setback& setback = m_setbacks[m_layout->annealer().sketch().fingerprint()];
        const bool hasCredit = m_fillingCredit >= 0;
        if (setback.visits++ == 0 || (setback.flaws.wasSpread && hasCredit)) {
            const Work before = m_lane.spent();
            setback.flaws = m_layout->finish(m_recorder, hasCredit ? Effort::forAttempt(m_fillings + 1) : Effort::slight());
            if (hasCredit && setback.flaws.wasSpread) {
                ++m_fillings;
                m_fillingCredit -= m_lane.spent() - before;
            }
            for (const Site site : setback.flaws.places) {
                m_blame[site] = std::min(m_blame[site] + 1, maxBlame);
            }
        }
        const Site place = blameOneOf(setback.flaws.places);
        m_layout->annealer().disturb(m_board.cellOf(place), std::sqrt(static_cast<float>(m_blame[place] * setback.visits)));
    }

    /// Prefers a hole that is left in the same place time after time. Others only wait for a partner.
    [[nodiscard]] Site blameOneOf(const std::vector<Site>& places) {
        Site place = 0;
        int total = 0;
        for (const Site site : places) {
            const int weight = m_blame[site] * m_blame[site];
            total += weight;
            place = m_lane.random().below(total) < weight ? site : place;
        }
        return place;
    }

    Lane& m_lane;
    const Board& m_board;
    Recorder m_recorder;
    std::optional<Layout> m_layout;
    /// By the sketch's fingerprint.
    std::unordered_map<std::uint64_t, Setback> m_setbacks;
    /// By site: how often it was a flaw.
    std::vector<int> m_blame;
    Work m_fillingCredit = 0;
    int m_fillings = 0;
    int m_attempts = 0;
    int m_setbacksLeft = 0;
};

} // namespace

std::unique_ptr<Search> makeBandSearch(Lane& lane) {
    return std::make_unique<BandSearch>(lane);
}

} // namespace triptych::links::solver
