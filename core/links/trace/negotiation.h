#pragma once

#include "core/links/puzzle.h"

#include <map>
#include <stop_token>
#include <vector>

namespace triptych::links {

/// Paths that may share cells, and what each cell would cost a pair.
class PriceBoard {
public:
    explicit PriceBoard(const Puzzle& puzzle);

    [[nodiscard]] const std::vector<Path>& paths() const { return m_paths; }
    /// The pairs whose paths run through the cell. Ends do not count.
    [[nodiscard]] const std::vector<int>& usersOf(Cell cell) const { return m_users[m_size.indexOf(cell)]; }
    [[nodiscard]] std::vector<Cell> sharedCells() const;
    [[nodiscard]] bool sharesACell(int pair) const;

    /// The number of rounds that ended with the cell shared.
    [[nodiscard]] int historyOf(Cell cell) const { return m_history[m_size.indexOf(cell)]; }
    /// One more than the number of rounds that ended with the two paths sharing a cell.
    [[nodiscard]] int tollBetween(int pair, int other) const;
    /// 1, plus the cell's history, plus the toll of each path in it. The pair must have no path.
    [[nodiscard]] int priceOf(Cell cell, int pair) const;

    void ripUp(int pair);
    void lay(int pair, Path path);
    void raisePrices();

private:
    GridSize m_size;
    std::vector<Path> m_paths;
    std::vector<std::vector<int>> m_users;
    std::vector<int> m_history;
    /// By the two pairs, the smaller first.
    std::map<std::pair<int, int>, int> m_clashes;
};

struct RouteEvent {
    enum class Kind {
        RipUp,   ///< `pair` gives up its path, if it has one, and looks at the prices.
        Lay,     ///< `pair` takes `path`, for `cost`. The path is empty if other ends wall the pair in.
        Raise,   ///< The round is over, and cells are still shared.
        Settled, ///< No cell is shared.
        GaveUp,  ///< The rounds have run out.
    };

    Kind kind{};
    /// Counted from 1.
    int round = 0;
    int pair = 0;
    Path path{};
    int cost = 0;
};

/// Routing by negotiated prices, made to be watched. It is the solver's router without its random choices.
class Negotiation {
public:
    explicit Negotiation(const Puzzle& puzzle, const std::stop_token& stop = {});

    [[nodiscard]] int length() const { return static_cast<int>(m_events.size()); }
    /// The position after `step` events, by replaying them.
    [[nodiscard]] PriceBoard stateAt(int step) const;
    /// The event that leads from `stateAt(step)` to the next position.
    [[nodiscard]] const RouteEvent& eventAt(int step) const { return m_events[step]; }
    /// The last paths, less those that had to go so that no cell is shared.
    [[nodiscard]] std::vector<Path> disjointPaths() const;

private:
    PriceBoard m_start;
    std::vector<RouteEvent> m_events;
};

} // namespace triptych::links
