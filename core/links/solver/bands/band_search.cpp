#include "core/links/solver/bands/band_search.h"

#include "core/links/solver/bands/dams.h"
#include "core/links/solver/bands/probe.h"
#include "core/links/solver/race/luby.h"

#include <cmath>
#include <optional>
#include <unordered_map>

namespace triptych::links::solver {
namespace {

/// Sketches that fail lie close together, so after so many, or so much work, the search starts afresh.
constexpr int setbacksPerAttempt = 20;
constexpr Work attemptWorkPerVertex = millisecondOfWork;
/// The search for new sketches gets so many times the work that patient filling does.
constexpr int searchingOverFilling = 5;
constexpr int annealingOverProbing = 4;
/// After one setback in so many the bands are merely disturbed, though there may be a dam.
constexpr int setbacksPerDisturbance = 8;
constexpr Work workPerNarrowing = 3 * millisecondOfWork;
constexpr Work deductionWorkPerCell = 100;

class BandSearch final : public Search {
public:
    /// The links that every full cover has may send a path where no band would go of itself, so they are laid
    /// first.
    explicit BandSearch(Lane& lane)
        : m_lane(lane),
          m_board(lane.board()),
          m_recorder(lane.newRecorder()),
          m_certain(m_board, UTurns::Allowed),
          m_tally(m_board),
          m_probe(lane, m_tally) {
        lane.spend(m_board.area() * deductionWorkPerCell);
        if (m_certain.isViable() && Mesh::suits(m_board)) {
            m_dams.emplace(m_layout.emplace(lane, m_certain.links()).board(), lane);
        }
    }

    [[nodiscard]] bool takeTurn() override {
        if (!m_layout) {
            return false;
        }
        const Work before = m_lane.spent();
        if (m_probe.isRunning()) {
            m_probe.takeTurn(m_recorder);
            creditFilling(m_lane.spent() - before);
            m_probingCredit -= m_lane.spent() - before;
        } else if (m_probingCredit > 0 && m_nearMiss.hasHoles()) {
            m_probe.begin(m_certain, m_nearMiss);
            m_probingCredit -= m_lane.spent() - before + (m_probe.isRunning() ? 0 : millisecondOfWork);
        } else if (m_setbacksLeft == 0 || m_annealed > m_restartAt) {
            beginAttempt();
        } else {
            anneal();
        }
        return true;
    }

private:
    struct Setback {
        Flaws flaws;
        int visits = 0;
    };

    [[nodiscard]] Annealer& annealer() { return m_layout->annealer(); }

    /// Among obstacles most sketches can be filled, but only with patience.
    void creditFilling(Work work) {
        m_fillingCredit += m_board.hasObstacles() ? work : work / searchingOverFilling;
    }

    void beginAttempt() {
        const int length = lubyTerm(++m_attempts);
        m_setbacksLeft = setbacksPerAttempt * length;
        m_restartAt = m_annealed + attemptWorkPerVertex * annealer().sketch().mesh().vertexCount() * length;
        m_recorder.restart();
        annealer().restart();
    }

    void anneal() {
        const Work before = m_lane.spent();
        const bool isFaultless = m_layout->anneal(m_recorder);
        const Work work = m_lane.spent() - before;
        m_annealed += work;
        creditFilling(work);
        m_probingCredit += m_nearMiss.hasHoles() ? work / annealingOverProbing : 0;
        if (isFaultless || m_annealed > m_widenAt) {
            annealer().widen();
        }
        if (isFaultless) {
            const Setback& setback = finish();
            if (!setback.flaws.places.empty()) {
                moveOnFrom(setback);
            }
            --m_setbacksLeft;
        }
    }

    /// A crowded board has few faultless sketches, and the same ones keep turning up. A new one gets a slight
    /// effort at least, and any gets more when there is work to spare.
    [[nodiscard]] const Setback& finish() {
        Setback& setback = m_setbacks[annealer().sketch().fingerprint()];
        const bool hasCredit = m_fillingCredit >= 0;
        if (setback.visits++ > 0 && !(setback.flaws.wasSpread && hasCredit)) {
            return setback;
        }
        const Work before = m_lane.spent();
        Flaws flaws =
            m_layout->finish(m_recorder, hasCredit ? Effort::forAttempt(m_fillings + 1) : Effort::slight());
        m_tally.add(flaws.places);
        setback.flaws = {flaws.wasSpread, flaws.places};
        if (flaws.wasSpread) {
            m_nearMiss = std::move(flaws);
            m_fillings += hasCredit ? 1 : 0;
        }
        if (hasCredit) {
            m_fillingCredit -= m_lane.spent() - before;
        } else {
            creditFilling(m_lane.spent() - before);
        }
        return setback;
    }

    void moveOnFrom(const Setback& setback) {
        const Site place = m_tally.pick(setback.flaws.places, m_lane.random());
        if (setback.flaws.wasSpread && m_lane.random().below(setbacksPerDisturbance) > 0) {
            if (const std::vector<Cut> dams =
                    m_dams->between(annealer().sketch(), place, setback.flaws.places);
                !dams.empty()) {
                annealer().narrow(dams);
                m_widenAt = m_annealed + workPerNarrowing * lubyTerm(++m_narrowings);
                return;
            }
        }
        annealer().disturb(m_board.cellOf(place),
                           std::sqrt(static_cast<float>(m_tally.of(place) * setback.visits)));
    }

    Lane& m_lane;
    const Board& m_board;
    Recorder m_recorder;
    Shapes m_certain;
    FlawTally m_tally;
    Probe m_probe;
    std::optional<Layout> m_layout;
    std::optional<Dams> m_dams;
    /// By the sketch's fingerprint, and without their routes.
    std::unordered_map<std::uint64_t, Setback> m_setbacks;
    Flaws m_nearMiss;
    /// The work that annealing has had, and two deadlines by that clock.
    Work m_annealed = 0;
    Work m_restartAt = 0;
    Work m_widenAt = 0;
    Work m_fillingCredit = 0;
    Work m_probingCredit = 0;
    int m_attempts = 0;
    int m_fillings = 0;
    int m_narrowings = 0;
    int m_setbacksLeft = 0;
};

} // namespace

std::unique_ptr<Search> makeBandSearch(Lane& lane) {
    return std::make_unique<BandSearch>(lane);
}

} // namespace triptych::links::solver
