#pragma once

#include "core/common/outcome.h"
#include "core/links/trace/search_board.h"

#include <stop_token>
#include <vector>

namespace triptych::links {

/// Ways to see early that a position leads to no full cover. The search is right with any of them off.
struct PruningRules {
    bool deadEnds = true;
    bool strandedPairs = true;
    bool unreachableRegions = true;

    friend bool operator==(const PruningRules&, const PruningRules&) = default;
};

enum class SearchEventKind {
    Forced,      ///< `half` has one way, to `cell`.
    Guess,       ///< `half` tries `cell`, which is way number `choice` of `ways`.
    DeadEnd,     ///< No path can pass through the free `cell`.
    Stranded,    ///< The tips of `half.pair` are cut off from each other.
    Unreachable, ///< No pair can cover the region round `cell`.
    Stuck,       ///< The tip of `half`, at `cell`, has nowhere to go.
    CellsLeft,   ///< Every pair is joined, but cells are empty.
    Undo,        ///< `half` gives `cell` back.
    Solved,
    Exhausted, ///< Everything has been tried.
};

struct SearchEvent {
    SearchEventKind kind{};
    Half half{};
    Cell cell{};
    /// Counted from 1.
    int choice = 0;
    int ways = 0;
    /// The positions visited, and the guesses that stand, once this has happened.
    int nodes = 0;
    int guesses = 0;
    /// The greatest `SearchBoard::merit` of the positions looked at so far.
    int bestMerit = 0;
    /// A rule that is switched off would have spared this.
    bool avoidable = false;

    [[nodiscard]] bool extends() const {
        return kind == SearchEventKind::Forced || kind == SearchEventKind::Guess;
    }
};

struct SearchLimits {
    int nodes = 0;
    /// Events past this many are not kept.
    int events = 0;

    /// About the same work whatever the size, since each node looks at the whole board.
    [[nodiscard]] static SearchLimits suitedTo(GridSize size);
};

/// Plain backtracking for a full cover, made to be watched: it always extends the tip with the fewest ways.
/// It is the search of the model programs in resources/programs/links, move for move.
class Backtracking {
public:
    Backtracking(const Puzzle& puzzle, PruningRules rules, SearchLimits limits, std::stop_token stop = {});

    /// `OutOfTime` when it reached the limit of nodes.
    [[nodiscard]] Outcome outcome() const { return m_outcome; }
    [[nodiscard]] int nodes() const { return m_nodes; }
    /// Whether the events reach the search's end, rather than being its beginning.
    [[nodiscard]] bool isWhole() const;

    [[nodiscard]] int length() const { return static_cast<int>(m_events.size()); }
    /// The position after `step` events, in O(cells + step).
    [[nodiscard]] SearchBoard stateAt(int step) const;
    /// The event that leads from `stateAt(step)` to the next position.
    [[nodiscard]] const SearchEvent& eventAt(int step) const { return m_events[step]; }

private:
    /// What holds for every event under one position.
    struct Branch {
        int guesses = 0;
        bool avoidable = false;
    };

    [[nodiscard]] Outcome search(SearchBoard& board, Branch branch);
    [[nodiscard]] bool isRecording() const { return length() < m_limits.events; }
    void record(SearchEvent event, Branch branch);

    SearchBoard m_start;
    PruningRules m_rules;
    SearchLimits m_limits;
    std::stop_token m_stop;
    std::vector<SearchEvent> m_events;
    int m_nodes = 0;
    int m_bestMerit = 0;
    Outcome m_outcome = Outcome::OutOfTime;
};

} // namespace triptych::links
