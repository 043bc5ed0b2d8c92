#include "core/links/trace/backtracking.h"

#include <algorithm>

namespace triptych::links {

namespace {

std::optional<SearchEvent> reasonToPrune(const SearchBoard& board, PruningRules rules) {
    if (const auto cell = rules.deadEnds ? board.deadEnd() : std::nullopt) {
        return SearchEvent{SearchEventKind::DeadEnd, {}, *cell};
    }
    if (!rules.strandedPairs && !rules.unreachableRegions) {
        return std::nullopt;
    }
    const Regions regions = board.regions();
    if (const auto pair = rules.strandedPairs ? board.strandedPair(regions) : std::nullopt) {
        return SearchEvent{SearchEventKind::Stranded, {*pair, 0}};
    }
    if (const auto cell = rules.unreachableRegions ? board.unreachableRegion(regions) : std::nullopt) {
        return SearchEvent{SearchEventKind::Unreachable, {}, *cell};
    }
    return std::nullopt;
}

} // namespace

SearchLimits SearchLimits::suitedTo(GridSize size) {
    constexpr int cellVisits = 10'000'000;
    const int nodes = std::clamp(cellVisits / size.area() / 100 * 100, 100, 100'000);
    return {nodes, 10'000};
}

Backtracking::Backtracking(const Puzzle& puzzle, PruningRules rules, SearchLimits limits,
                           std::stop_token stop)
    : m_start(puzzle), m_rules(rules), m_limits(limits), m_stop(std::move(stop)) {
    SearchBoard board = m_start;
    m_outcome = search(board, {});
    if (m_outcome == Outcome::Impossible) {
        record({SearchEventKind::Exhausted}, {});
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

Outcome Backtracking::search(SearchBoard& board, Branch branch) {
    m_bestMerit = std::max(m_bestMerit, board.merit());
    const auto half = board.tightestHalf();
    if (!half) {
        const bool covered = board.freeCells().empty();
        record({covered ? SearchEventKind::Solved : SearchEventKind::CellsLeft}, branch);
        return covered ? Outcome::Solved : Outcome::Impossible;
    }
    if (const auto reason = reasonToPrune(board, m_rules)) {
        record(*reason, branch);
        return Outcome::Impossible;
    }
    if (!branch.avoidable && m_rules != PruningRules{} && isRecording()) {
        branch.avoidable = reasonToPrune(board, {}).has_value();
    }
    const Ways ways = board.waysOf(*half);
    if (ways.count == 0) {
        record({SearchEventKind::Stuck, *half, board.tipOf(*half)}, branch);
    }
    const bool forced = ways.count == 1;
    const Branch deeper{branch.guesses + (forced ? 0 : 1), branch.avoidable};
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
        record({SearchEventKind::Undo, *half, cell, way + 1, ways.count}, branch);
    }
    return Outcome::Impossible;
}

void Backtracking::record(SearchEvent event, Branch branch) {
    if (isRecording()) {
        event.nodes = m_nodes;
        event.guesses = branch.guesses;
        event.bestMerit = m_bestMerit;
        event.avoidable = branch.avoidable;
        m_events.push_back(event);
    }
}

} // namespace triptych::links
