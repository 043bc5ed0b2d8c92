#include "core/links/solver/exact/exhaustive.h"

#include <algorithm>

namespace triptych::links::solver {
namespace {

/// Enough for any board of 16 cells many times over, and for most of 30.
constexpr Work exhaustiveBudget = 100 * millisecondOfWork;
constexpr int maxExhaustiveArea = 42;
constexpr Work workPerExtension = 20;

class Exhaustive final : public Search {
public:
    explicit Exhaustive(Lane& lane)
        : m_lane(lane),
          m_board(lane.board()),
          m_recorder(lane.newRecorder()),
          m_routes(m_board.pairCount()),
          m_used(m_board.siteCount()) {}

    [[nodiscard]] bool takeTurn() override {
        if (m_board.area() <= maxExhaustiveArea) {
            m_limit = m_lane.spent() + exhaustiveBudget;
            if (choose(0, 0)) {
                m_lane.proveMeritBound(m_best);
            }
        }
        return false;
    }

private:
    /// Joins `pair`, or leaves it out. Gives false if the search was cut short.
    [[nodiscard]] bool choose(int pair, int leftOut) {
        if ((m_board.pairCount() - leftOut) * (m_board.area() - 2 * leftOut) <= m_best) {
            return true;
        }
        if (pair == m_board.pairCount()) {
            if (const int merit = meritOf(m_routes); merit > m_best) {
                m_best = merit;
                m_lane.offer(m_routes, Method::Exhaustive, m_recorder);
            }
            return true;
        }
        return extend(pair, leftOut, m_board.ends(pair)[0]) && choose(pair + 1, leftOut + 1);
    }

    [[nodiscard]] bool extend(int pair, int leftOut, Site head) {
        bool isWhole = m_lane.spend(workPerExtension) && m_lane.spent() < m_limit;
        const Site goal = m_board.ends(pair)[1];
        m_routes[pair].push_back(head);
        m_used[head] = true;
        m_recorder.note(ReplayEventKind::Advanced, pair, head, m_routes);
        if (head == goal) {
            isWhole = isWhole && choose(pair + 1, leftOut);
        }
        for (int direction = 0; isWhole && head != goal && direction < directions; ++direction) {
            const Site next = m_board.next(head, direction);
            if (m_board.canLink(head, direction) &&
                (next == goal || (m_board.isFree(next) && !m_used[next]))) {
                isWhole = extend(pair, leftOut, next);
            }
        }
        m_used[head] = false;
        m_routes[pair].pop_back();
        return isWhole;
    }

    Lane& m_lane;
    const Board& m_board;
    Recorder m_recorder;
    Routes m_routes;
    std::vector<bool> m_used;
    int m_best = 0;
    Work m_limit = 0;
};

} // namespace

std::unique_ptr<Search> makeExhaustive(Lane& lane) {
    return std::make_unique<Exhaustive>(lane);
}

} // namespace triptych::links::solver
