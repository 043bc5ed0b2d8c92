#include "core/links/solver/bands/layout.h"

#include "core/links/solver/bands/embedding.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace triptych::links::solver {
namespace {

constexpr int stepsPerTurn = 16;
constexpr Work meshWorkPerPoint = 2000;

} // namespace

Layout::Layout(Lane& lane, const Links& begun)
    : m_lane(lane),
      m_stubs(stubsOf(lane.board(), begun)),
      m_board(boardBeyond(lane.board(), m_stubs)),
      m_mesh(m_board),
      m_annealer(m_mesh, m_board.pairCount(), lane.random()) {
    lane.spend(m_mesh.vertexCount() * meshWorkPerPoint);
}

/// A path that is whole already gives up its last link, so that every pair still has a band to lay.
Layout::Stubs Layout::stubsOf(const Board& board, const Links& begun) {
    Stubs stubs;
    for (int pair = 0; pair < board.pairCount(); ++pair) {
        const auto [first, second] = board.ends(pair);
        auto& [head, tail] =
            stubs.emplace_back(std::array{board.follow(begun, first), board.follow(begun, second)});
        if (head.back() == second) {
            head.pop_back();
            tail = {second};
        }
    }
    return stubs;
}

Board Layout::boardBeyond(const Board& board, const Stubs& stubs) {
    std::vector<std::array<Cell, 2>> tips;
    std::vector<Cell> blocked = board.blockedCells();
    for (const auto& [head, tail] : stubs) {
        tips.push_back({board.cellOf(head.back()), board.cellOf(tail.back())});
        std::ranges::copy(board.pathOf(head), std::back_inserter(blocked));
        std::ranges::copy(board.pathOf(tail), std::back_inserter(blocked));
    }
    return {board.size(), tips, blocked, board.walls()};
}

Routes Layout::withStubs(Routes routes) const {
    for (int pair = 0; pair < m_board.pairCount(); ++pair) {
        Route& route = routes[pair];
        if (route.empty()) {
            continue;
        }
        const auto& [head, tail] = m_stubs[pair];
        if (route.front() != head.back()) {
            std::ranges::reverse(route);
        }
        route.insert(route.begin(), head.begin(), head.end() - 1);
        route.insert(route.end(), tail.rbegin() + 1, tail.rend());
    }
    return routes;
}

bool Layout::anneal(Recorder& recorder) {
    for (int step = 0; step < stepsPerTurn && !m_annealer.isFaultless() && bill(); ++step) {
        const std::optional<Annealer::Move> move = m_annealer.step();
        if (move && recorder.isDue()) {
            recorder.add(move->isFirstBand ? ReplayEventKind::Routed : ReplayEventKind::GaveWay, move->pair,
                         0, recorder.strandsOf(withStubs(roughRoutes(m_board, m_annealer.sketch()))));
        }
    }
    return bill() && m_annealer.isFaultless();
}

Flaws Layout::finish(const Recorder& recorder, Effort effort) {
    Embedding embedding = embed(m_board, m_annealer.sketch());
    m_lane.spend(embedding.work);
    if (!embedding.routes) {
        return {false, {m_board.siteOf(embedding.crowdedAt)}};
    }
    const Routes routes = withStubs(std::move(*embedding.routes));
    Recorder branch = recorder;
    branch.beginPhase();
    branch.note(ReplayEventKind::Spread, -1, 0, routes);
    Filling filling = fill(m_lane, branch, routes, effort);
    m_lane.offer(filling.routes, Method::RouteAndFill, branch);
    return {true, std::move(filling.holes), std::move(filling.routes)};
}

/// Gives false once the race is over. One step on a tangled board can take milliseconds.
bool Layout::bill() {
    const Work before = std::exchange(m_billed, m_annealer.work());
    return m_lane.spend(m_billed - before);
}

} // namespace triptych::links::solver
