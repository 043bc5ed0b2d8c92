#include "core/links/solver/exact/sweep.h"

#include "core/links/solver/exact/backtracker.h"
#include "core/links/solver/filling/filler.h"

#include <numeric>

namespace triptych::links::solver {
namespace {

/// The way in which each front moves: from the four corners, and from the four sides.
constexpr std::array<Cell, 8> headings{
    {{1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};

/// The joining sweep has one routing to fill, so it is as patient as a late attempt.
constexpr int patientAttempt = 7;

/// Line by line, each in reading order. It is a counting sort, since on an easy board this is much of the
/// work.
std::vector<Site> orderAlong(const Board& board, Cell heading) {
    const int reach = board.size().rows + board.size().columns;
    const auto lineOf = [&](Site site) {
        const Cell cell = board.cellOf(site);
        return reach + cell.row * heading.row + cell.column * heading.column;
    };
    std::vector<int> starts(2 * reach + 1);
    for (const Site site : board.openSites()) {
        ++starts[lineOf(site) + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Site> order(board.area());
    for (const Site site : board.openSites()) {
        order[starts[lineOf(site)]++] = site;
    }
    return order;
}

Backtracker::Status advance(Backtracker& front, Lane& lane) {
    const Work before = front.work();
    const Backtracker::Status status = front.runUntil(before + sweepTurn);
    lane.spend(front.work() - before);
    return status;
}

class Sweep final : public Search {
public:
    explicit Sweep(Lane& lane) : m_lane(lane), m_board(lane.board()) {}

    [[nodiscard]] bool takeTurn() override {
        const std::size_t front = m_turns++ % headings.size();
        if (front == m_fronts.size()) {
            m_fronts.emplace_back(Shapes(m_board, UTurns::Forbidden), orderAlong(m_board, headings[front]),
                                  m_lane.newRecorder());
        }
        Backtracker& backtracker = m_fronts[front];
        const Backtracker::Status status = advance(backtracker, m_lane);
        if (status == Backtracker::Status::Covered) {
            m_lane.offer(m_board.routesOf(backtracker.links()), Method::Sweep, backtracker.recorder());
        }
        return status == Backtracker::Status::Paused;
    }

private:
    Lane& m_lane;
    const Board& m_board;
    std::vector<Backtracker> m_fronts;
    std::size_t m_turns = 0;
};

/// Each front pulls the paths the way that it moves, so that corners chain into the cells ahead of it.
class JoiningSweep final : public Search {
public:
    explicit JoiningSweep(Lane& lane) : m_lane(lane), m_board(lane.board()) {}

    [[nodiscard]] bool takeTurn() override {
        if (m_lane.pairBound() < m_board.pairCount()) {
            return false;
        }
        const int pull = static_cast<int>(m_turns++ % directions);
        if (pull == std::ssize(m_fronts)) {
            const Cell heading = m_board.cellOf(m_board.next(m_board.siteOf({0, 0}), pull));
            m_fronts.emplace_back(Shapes::pulledTaut(m_board, pull, m_maxHoles), orderAlong(m_board, heading),
                                  Recorder(m_board, false));
        }
        const Backtracker::Status status = advance(m_fronts[pull], m_lane);
        if (status == Backtracker::Status::Exhausted && m_maxHoles < m_board.area()) {
            m_maxHoles *= 2;
            m_fronts.clear();
            m_turns = 0;
            return true;
        }
        if (status == Backtracker::Status::Exhausted) {
            m_lane.provePairBound(m_board.pairCount() - 1);
        } else if (status == Backtracker::Status::Covered) {
            Recorder unrecorded(m_board, false);
            const Routes routes = m_board.routesOf(m_fronts[pull].links());
            m_lane.offer(fill(m_lane, unrecorded, routes, Effort::forAttempt(patientAttempt)).routes,
                         Method::Sweep, m_lane.newRecorder());
        }
        return status == Backtracker::Status::Paused;
    }

private:
    Lane& m_lane;
    const Board& m_board;
    std::vector<Backtracker> m_fronts;
    std::size_t m_turns = 0;
    /// With few holes the search is far shorter, so it allows more only when it must.
    int m_maxHoles = 1;
};

} // namespace

std::unique_ptr<Search> makeSweep(Lane& lane) {
    return std::make_unique<Sweep>(lane);
}

std::unique_ptr<Search> makeJoiningSweep(Lane& lane) {
    return std::make_unique<JoiningSweep>(lane);
}

} // namespace triptych::links::solver
