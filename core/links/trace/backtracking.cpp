#include "core/links/trace/backtracking.h"

#include <algorithm>

namespace triptych::links {

SearchLimits SearchLimits::suitedTo(GridSize size) {
    constexpr int cellVisits = 10'000'000;
    const int nodes = std::clamp(cellVisits / size.area() / 100 * 100, 100, 100'000);
    return {nodes, 10'000};
}

Backtracking::Backtracking(const Puzzle& puzzle, PruningRules rules, SearchLimits limits,
                           std::stop_token stop)
    : m_start(puzzle), m_rules(rules), m_limits(limits), m_stop(std::move(stop)) {
    SearchBoard board = m_start;
    m_outcome = search(board, 0);
    if (m_outcome == Outcome::Impossible) {
        record({SearchEventKind::Exhausted}, 0);
    }
}

bool Backtracking::isWhole() const {
    return !m_events.empty() && (m_events.back().kind == SearchEventKind::Solved ||
                                 m_events.back().kind == SearchEventKind::Exhausted);
}

SearchBoard Backtracking::stateAt(int step) const {
    SearchBoard board = m_start;
    for (int index = 0; index < step; ++index) {
        const SearchEvent& event = m_events[index];
        if (event.extends()) {
            board.extend(event.half, event.cell);
        } else if (event.kind == SearchEventKind::Undo) {
            board.retract(event.half);
        }
    }
    return board;
}

Outcome Backtracking::search(SearchBoard& board, int guesses) {
    const auto half = board.tightestHalf();
    if (!half) {
        const bool covered = board.freeCells().empty();
        record({covered ? SearchEventKind::Solved : SearchEventKind::CellsLeft}, guesses);
        return covered ? Outcome::Solved : Outcome::Impossible;
    }
    if (const auto reason = reasonToPrune(board)) {
        record(*reason, guesses);
        return Outcome::Impossible;
    }
    const Ways ways = board.waysOf(*half);
    if (ways.count == 0) {
        record({SearchEventKind::Stuck, *half, board.tipOf(*half)}, guesses);
    }
    const bool forced = ways.count == 1;
    const int deeper = forced ? guesses : guesses + 1;
    for (int way = 0; way < ways.count; ++way) {
        if (m_stop.stop_requested()) {
            return Outcome::Cancelled;
        }
        if (m_nodes == m_limits.nodes) {
            return Outcome::OutOfTime;
        }
        ++m_nodes;
        const Cell cell = ways.cells[way];
        record({forced ? SearchEventKind::Forced : SearchEventKind::Guess, *half, cell, way + 1, ways.count},
               deeper);
        board.extend(*half, cell);
        if (const Outcome outcome = search(board, deeper); outcome != Outcome::Impossible) {
            return outcome;
        }
        board.retract(*half);
        record({SearchEventKind::Undo, *half, cell, way + 1, ways.count}, guesses);
    }
    return Outcome::Impossible;
}

std::optional<SearchEvent> Backtracking::reasonToPrune(const SearchBoard& board) const {
    if (const auto cell = m_rules.deadEnds ? board.deadEnd() : std::nullopt) {
        return SearchEvent{SearchEventKind::DeadEnd, {}, *cell};
    }
    if (!m_rules.strandedPairs && !m_rules.unreachableRegions) {
        return std::nullopt;
    }
    const Regions regions = board.regions();
    if (const auto pair = m_rules.strandedPairs ? board.strandedPair(regions) : std::nullopt) {
        return SearchEvent{SearchEventKind::Stranded, {*pair, 0}};
    }
    if (const auto cell = m_rules.unreachableRegions ? board.unreachableRegion(regions) : std::nullopt) {
        return SearchEvent{SearchEventKind::Unreachable, {}, *cell};
    }
    return std::nullopt;
}

void Backtracking::record(SearchEvent event, int guesses) {
    if (length() < m_limits.events) {
        event.nodes = m_nodes;
        event.guesses = guesses;
        m_events.push_back(event);
    }
}

} // namespace triptych::links
