#include "core/links/trace/hole_filling.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <set>

namespace triptych::links {

namespace {

void applyTo(std::vector<Path>& paths, const FillEvent& event) {
    const auto [a, b, c, d] = event.cells;
    if (event.kind == FillEvent::Kind::Stretch) {
        Path& path = paths[event.pair];
        path.insert(path.begin() + event.place + 1, {c, d});
    } else if (event.kind == FillEvent::Kind::Flip) {
        paths[event.pair][event.place + 1] = d;
    }
}

int stepsBetween(Cell one, Cell other) {
    return std::abs(one.row - other.row) + std::abs(one.column - other.column);
}

class HoleBoard {
public:
    HoleBoard(const Puzzle& puzzle, std::vector<Path> paths) : m_puzzle(puzzle), m_paths(std::move(paths)) {
        for (int index = 0; index < puzzle.size.area(); ++index) {
            if (puzzle.isPlayable(puzzle.size.cellAt(index))) {
                m_holes.insert(puzzle.size.cellAt(index));
            }
        }
        for (std::size_t pair = 0; pair < m_paths.size(); ++pair) {
            m_holes.erase(puzzle.pairs[pair].ends[0]);
            m_holes.erase(puzzle.pairs[pair].ends[1]);
            for (const Cell cell : m_paths[pair]) {
                m_holes.erase(cell);
            }
        }
    }

    [[nodiscard]] int holeCount() const { return static_cast<int>(m_holes.size()); }

    /// The pairs take turns from `firstPair`, so that no path takes all the room.
    [[nodiscard]] std::optional<FillEvent> findStretch(int firstPair) const {
        for (int turn = 0; turn < std::ssize(m_paths); ++turn) {
            const int pair = (firstPair + turn) % static_cast<int>(m_paths.size());
            const Path& path = m_paths[pair];
            for (int place = 0; place + 1 < std::ssize(path); ++place) {
                for (const Side side : allSides) {
                    const Cell a = path[place];
                    const Cell b = path[place + 1];
                    const Cell c = neighbour(a, side);
                    const Cell d = neighbour(b, side);
                    if (m_holes.contains(c) && m_holes.contains(d) && m_puzzle.canLink(a, c) &&
                        m_puzzle.canLink(c, d) && m_puzzle.canLink(d, b)) {
                        return FillEvent{FillEvent::Kind::Stretch, pair, place, {a, b, c, d}};
                    }
                }
            }
        }
        return std::nullopt;
    }

    /// Of the flips that put a hole where none has been since the last stretch, the one that leaves it
    /// nearest to a partner.
    [[nodiscard]] std::optional<FillEvent> findFlip() const {
        std::optional<FillEvent> best;
        for (int pair = 0; pair < std::ssize(m_paths); ++pair) {
            const Path& path = m_paths[pair];
            for (int place = 0; place + 2 < std::ssize(path); ++place) {
                const Cell a = path[place];
                const Cell b = path[place + 1];
                const Cell c = path[place + 2];
                const Cell d = a + c - b;
                if (!m_holes.contains(d) || m_tried.contains(b) || !m_puzzle.canLink(a, d) ||
                    !m_puzzle.canLink(d, c)) {
                    continue;
                }
                for (const Cell partner : m_holes) {
                    const int steps = stepsBetween(b, partner);
                    if (steps % 2 == 1 && (!best || steps < stepsBetween(best->cells[1], best->partner))) {
                        best = FillEvent{FillEvent::Kind::Flip, pair, place, {a, b, c, d}, partner};
                    }
                }
            }
        }
        return best;
    }

    void apply(const FillEvent& event) {
        const auto [a, b, c, d] = event.cells;
        applyTo(m_paths, event);
        m_holes.erase(d);
        if (event.kind == FillEvent::Kind::Stretch) {
            m_holes.erase(c);
            m_tried.clear();
        } else {
            m_holes.insert(b);
            m_tried.insert(d);
        }
    }

private:
    const Puzzle& m_puzzle;
    std::vector<Path> m_paths;
    std::set<Cell> m_holes;
    std::set<Cell> m_tried;
};

} // namespace

HoleFilling::HoleFilling(const Puzzle& puzzle, std::vector<Path> paths, const std::stop_token& stop)
    : m_start(std::move(paths)) {
    // Each change may look at the whole board.
    const int mostEvents = 10'000'000 / puzzle.size.area();
    HoleBoard board(puzzle, m_start);
    m_firstHoles = board.holeCount();
    while (board.holeCount() > 0 && length() < mostEvents && !stop.stop_requested()) {
        std::optional<FillEvent> event = board.findStretch(m_events.empty() ? 0 : m_events.back().pair + 1);
        if (!event) {
            event = board.findFlip();
        }
        if (!event) {
            break;
        }
        board.apply(*event);
        event->holes = board.holeCount();
        m_events.push_back(*event);
    }
    m_events.push_back({.kind = board.holeCount() == 0 ? FillEvent::Kind::Full : FillEvent::Kind::Stuck,
                        .holes = board.holeCount()});
}

std::vector<Path> HoleFilling::stateAt(int step) const {
    std::vector<Path> paths = m_start;
    for (int index = 0; index < step; ++index) {
        applyTo(paths, m_events[index]);
    }
    return paths;
}

} // namespace triptych::links
