#include "core/links/trace/negotiation.h"

#include "core/links/drawing.h"

#include <queue>

#include <algorithm>
#include <functional>
#include <set>

namespace triptych::links {

namespace {

/// Dijkstra's algorithm from one end of the pair to the other. Only the cells between the ends have a price.
RouteEvent cheapestRoute(const Puzzle& puzzle, const Owners& ends, const PriceBoard& board, int pair) {
    const GridSize size = puzzle.size;
    const auto [start, goal] = puzzle.pairs[pair].ends;
    RouteEvent route{.kind = RouteEvent::Kind::Lay, .pair = pair};

    // A cell costs the same from every side, so the first way into it is the cheapest.
    std::vector<std::optional<Cell>> cameFrom(size.area());
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> waiting;
    waiting.emplace(0, size.indexOf(start));
    while (!waiting.empty() && !cameFrom[size.indexOf(goal)]) {
        const Cell cell = size.cellAt(waiting.top().second);
        route.cost = waiting.top().first;
        waiting.pop();
        for (const Side side : allSides) {
            const Cell next = neighbour(cell, side);
            if (puzzle.canLink(cell, side) && !cameFrom[size.indexOf(next)] &&
                (next == goal || ends[size.indexOf(next)] == nobody)) {
                cameFrom[size.indexOf(next)] = cell;
                waiting.emplace(route.cost + board.priceOf(next, pair), size.indexOf(next));
            }
        }
    }
    if (cameFrom[size.indexOf(goal)]) {
        for (std::optional<Cell> cell = goal; cell; cell = cameFrom[size.indexOf(*cell)]) {
            route.path.push_back(*cell);
        }
        std::ranges::reverse(route.path);
    }
    return route;
}

void applyTo(PriceBoard& board, const RouteEvent& event) {
    if (event.kind == RouteEvent::Kind::RipUp) {
        board.ripUp(event.pair);
    } else if (event.kind == RouteEvent::Kind::Lay) {
        board.lay(event.pair, event.path);
    } else if (event.kind == RouteEvent::Kind::Raise) {
        board.raisePrices();
    }
}

} // namespace

PriceBoard::PriceBoard(const Puzzle& puzzle)
    : m_size(puzzle.size), m_paths(puzzle.pairs.size()), m_users(m_size.area()), m_history(m_size.area()) {}

std::vector<Cell> PriceBoard::sharedCells() const {
    std::vector<Cell> cells;
    for (int index = 0; index < m_size.area(); ++index) {
        if (m_users[index].size() > 1) {
            cells.push_back(m_size.cellAt(index));
        }
    }
    return cells;
}

bool PriceBoard::sharesACell(int pair) const {
    return std::ranges::any_of(m_paths[pair], [this](Cell cell) { return usersOf(cell).size() > 1; });
}

int PriceBoard::tollBetween(int pair, int other) const {
    const auto clashes = m_clashes.find(std::minmax(pair, other));
    return clashes == m_clashes.end() ? 1 : 1 + clashes->second;
}

int PriceBoard::priceOf(Cell cell, int pair) const {
    int price = 1 + historyOf(cell);
    for (const int user : usersOf(cell)) {
        price += tollBetween(pair, user);
    }
    return price;
}

void PriceBoard::ripUp(int pair) {
    for (const Cell cell : m_paths[pair]) {
        std::erase(m_users[m_size.indexOf(cell)], pair);
    }
    m_paths[pair].clear();
}

void PriceBoard::lay(int pair, Path path) {
    for (std::size_t index = 1; index + 1 < path.size(); ++index) {
        m_users[m_size.indexOf(path[index])].push_back(pair);
    }
    m_paths[pair] = std::move(path);
}

void PriceBoard::raisePrices() {
    std::set<std::pair<int, int>> clashing;
    for (const Cell cell : sharedCells()) {
        ++m_history[m_size.indexOf(cell)];
        for (const int pair : usersOf(cell)) {
            for (const int other : usersOf(cell)) {
                if (pair < other) {
                    clashing.emplace(pair, other);
                }
            }
        }
    }
    for (const auto& pairs : clashing) {
        ++m_clashes[pairs];
    }
}

Negotiation::Negotiation(const Puzzle& puzzle, const std::stop_token& stop) : m_start(puzzle) {
    constexpr int mostRounds = 200;
    // Each route may look at the whole board.
    const int mostEvents = 10'000'000 / puzzle.size.area();
    const Owners ends = ownersOfEnds(puzzle);
    PriceBoard board = m_start;
    for (int round = 1;; ++round) {
        const auto record = [&](RouteEvent event) {
            event.round = round;
            applyTo(board, event);
            m_events.push_back(std::move(event));
        };
        for (int pair = 0; pair < std::ssize(puzzle.pairs) && !stop.stop_requested(); ++pair) {
            if (round == 1 || board.sharesACell(pair)) {
                record({.kind = RouteEvent::Kind::RipUp, .pair = pair});
                record(cheapestRoute(puzzle, ends, board, pair));
            }
        }
        const bool settled = board.sharedCells().empty() && !stop.stop_requested();
        if (settled || round == mostRounds || length() > mostEvents || stop.stop_requested()) {
            record({settled ? RouteEvent::Kind::Settled : RouteEvent::Kind::GaveUp});
            return;
        }
        record({RouteEvent::Kind::Raise});
    }
}

PriceBoard Negotiation::stateAt(int step) const {
    PriceBoard board = m_start;
    for (int index = 0; index < step; ++index) {
        applyTo(board, m_events[index]);
    }
    return board;
}

std::vector<Path> Negotiation::disjointPaths() const {
    PriceBoard board = stateAt(length());
    for (int pair = 0; pair < std::ssize(board.paths()); ++pair) {
        if (board.sharesACell(pair)) {
            board.ripUp(pair);
        }
    }
    return board.paths();
}

} // namespace triptych::links
