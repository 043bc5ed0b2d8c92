#include "core/links/solver/route_and_fill.h"

#include "core/links/solver/filler.h"
#include "core/links/solver/router.h"

#include <bit>

namespace triptych::links::solver {
namespace {

class RouteAndFill final : public Search {
public:
    explicit RouteAndFill(Lane& lane)
        : m_lane(lane), m_recorder(lane.newRecorder()), m_router(lane, m_recorder) {}

    [[nodiscard]] bool takeTurn() override {
        if (m_rounds == 0) {
            m_recorder.restart();
            m_router.reset(m_lane.survey().joinable);
        }
        ++m_rounds;
        const Work area = m_lane.board().area();
        if (m_router.negotiate()) {
            m_lane.offer(fill(m_lane, m_recorder, m_router.routes(), area * 4000), Method::RouteAndFill,
                         m_recorder);
            m_rounds = 0;
        } else if (std::has_single_bit(m_rounds)) {
            Recorder branch = m_recorder;
            m_lane.offer(fill(m_lane, branch, m_router.disjointRoutes(), area * 10 * m_rounds),
                         Method::RouteAndFill, branch);
            m_rounds %= 512;
        }
        return true;
    }

private:
    Lane& m_lane;
    Recorder m_recorder;
    Router m_router;
    unsigned m_rounds = 0;
};

} // namespace

std::unique_ptr<Search> makeRouteAndFill(Lane& lane) {
    return std::make_unique<RouteAndFill>(lane);
}

} // namespace triptych::links::solver
