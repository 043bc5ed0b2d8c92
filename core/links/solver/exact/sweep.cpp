#include "core/links/solver/exact/sweep.h"

#include "core/links/solver/exact/backtracker.h"

#include <algorithm>

namespace triptych::links::solver {
namespace {

/// The way in which each front moves: from the four corners, and from the four sides.
constexpr std::array<Cell, 8> headings{
    {{1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

class Sweep final : public Search {
public:
    explicit Sweep(Lane& lane) : m_lane(lane), m_board(lane.board()) {}

    [[nodiscard]] bool takeTurn() override {
        const std::size_t front = m_turns++ % headings.size();
        if (front == m_fronts.size()) {
            m_fronts.emplace_back(Shapes(m_board, UTurns::Forbidden), orderAlong(headings[front]),
                                  m_lane.newRecorder());
        }
        Backtracker& backtracker = m_fronts[front];
        const Work before = backtracker.work();
        const Backtracker::Status status = backtracker.runUntil(before + sweepTurn);
        m_lane.spend(backtracker.work() - before);
        if (status == Backtracker::Status::Covered) {
            m_lane.offer(m_board.routesOf(backtracker.links()), Method::Sweep, backtracker.recorder());
        }
        return status == Backtracker::Status::Paused;
    }

private:
    [[nodiscard]] std::vector<Site> orderAlong(Cell heading) const {
        std::vector<Site> order = m_board.openSites();
        std::ranges::sort(order, {}, [&](Site site) {
            const Cell cell = m_board.cellOf(site);
            return std::pair(cell.row * heading.row + cell.column * heading.column, site);
        });
        return order;
    }

    Lane& m_lane;
    const Board& m_board;
    std::vector<Backtracker> m_fronts;
    std::size_t m_turns = 0;
};

} // namespace

std::unique_ptr<Search> makeSweep(Lane& lane) {
    return std::make_unique<Sweep>(lane);
}

} // namespace triptych::links::solver
