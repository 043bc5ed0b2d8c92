#include "core/links/solver/routing/route_and_fill.h"

#include "core/links/solver/filling/filler.h"
#include "core/links/solver/race/luby.h"
#include "core/links/solver/routing/router.h"

namespace triptych::links::solver {
namespace {

constexpr int roundsPerAttempt = 128;
constexpr int roundsBeforeFirstOffer = 16;

class RouteAndFill final : public Search {
public:
    explicit RouteAndFill(Lane& lane)
        : m_lane(lane), m_board(lane.board()), m_recorder(lane.newRecorder()), m_router(lane, m_recorder) {}

    [[nodiscard]] bool takeTurn() override {
        if (m_rounds++ == 0) {
            m_recorder.restart();
            m_router.reset(wantedPairs());
            ++m_attempts;
        }
        const bool isDisjoint = m_router.negotiate();
        const bool isLast = isDisjoint || m_rounds == roundsPerAttempt * lubyTerm(m_attempts);
        if (isLast || (m_attempts == 1 && (m_rounds == 1 || m_rounds == roundsBeforeFirstOffer))) {
            offer(isDisjoint);
        }
        m_rounds = isLast ? 0 : m_rounds;
        return true;
    }

private:
    /// While a full cover may exist, all pairs. After that, those of the best answer and one or two more,
    /// sometimes in place of one of its own.
    [[nodiscard]] std::vector<int> wantedPairs() {
        const bool wantsAll = m_best.empty() || !m_lane.isRefuted() || m_attempts % 4 == 0;
        std::vector<int> wanted;
        std::vector<int> others;
        for (int pair = 0; pair < m_board.pairCount(); ++pair) {
            if (m_lane.survey().joinable[pair]) {
                (wantsAll || !m_best[pair].empty() ? wanted : others).push_back(pair);
            }
        }
        Random& random = m_lane.random();
        if (!others.empty() && random.below(4) > 0) {
            random.shuffle(wanted);
            wanted.resize(wanted.size() - (!wanted.empty() && random.below(2) == 0 ? 1 : 0));
            wanted.push_back(others[random.below(static_cast<int>(others.size()))]);
        }
        return wanted;
    }

    void offer(bool isDisjoint) {
        Recorder branch = m_recorder;
        const Filling filling = fill(m_lane, branch, m_router.disjointRoutes(),
                                     isDisjoint ? Effort::forAttempt(++m_fillings) : Effort());
        m_lane.offer(filling.routes, Method::RouteAndFill, branch);
        if (meritOf(filling.routes) >= meritOf(m_best)) {
            m_best = filling.routes;
        }
    }

    Lane& m_lane;
    const Board& m_board;
    Recorder m_recorder;
    Router m_router;
    Routes m_best;
    int m_attempts = 0;
    int m_fillings = 0;
    int m_rounds = 0;
};

} // namespace

std::unique_ptr<Search> makeRouteAndFill(Lane& lane) {
    return std::make_unique<RouteAndFill>(lane);
}

} // namespace triptych::links::solver
