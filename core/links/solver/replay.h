#pragma once

#include "core/links/puzzle.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace triptych::links {

enum class ReplayEventKind {
    Routed,        ///< `pair` takes its cheapest route, even over other paths.
    GaveWay,       ///< `pair` takes another route, now that contested cells cost more.
    Fitted,        ///< `pair` takes a short route through cells that are still empty.
    PushedThrough, ///< `pair` takes cells from other paths, which are laid again if they fit.
    Restarted,     ///< The method drops its attempt and starts afresh.
    Spread,        ///< No gap is too crowded now, so the paths are spread out until they share no cell.
    Stretched,     ///< The path of `pair` is pushed sideways over two holes, one of them `cell`.
    HoleMoved,     ///< The path of `pair` moves into the hole at `cell`, and leaves one elsewhere.
    Rewired,       ///< Links near `cell` are exchanged, so that holes can move on.
    Repaired,      ///< The area round `cell` is solved exactly, the rest held fixed.
    Advanced,      ///< The sweep has chosen links as far as `cell`.
    Backtracked,   ///< The sweep met a dead end, and is back at `cell`.
    Proposed,      ///< SAT offers links that obey every rule but may hold loops, which are then forbidden.
    Relaxed,       ///< SAT finds that a path must double back near `cell`, and allows it.
    Finished,      ///< The answer.
};

struct ReplayEvent {
    ReplayEventKind kind{};
    /// An index into `Puzzle::pairs`.
    std::optional<int> pair{};
    std::optional<Cell> cell{};
    /// A long run is thinned out: this many events lead from one state to the next, and this is the last.
    std::int64_t count = 1;

    friend bool operator==(const ReplayEvent&, const ReplayEvent&) = default;
};

/// A run of linked cells. A loop repeats its first cell at the end.
struct Strand {
    /// Nothing, while the strand touches no end.
    std::optional<int> pair;
    Path cells;

    friend bool operator==(const Strand&, const Strand&) = default;
};

struct ReplayState {
    /// While paths compete, strands overlap.
    std::vector<Strand> strands;
    /// The cells that lie on more than one strand.
    std::vector<Cell> contested;
    /// How many playable cells are on no strand and are not ends.
    int holes = 0;
};

/// What a method did, with random access. Its memory is bounded, whatever the board and the run.
class Replay {
public:
    /// A state, packed, and the event that led to it.
    struct Frame {
        ReplayEvent event;
        std::vector<std::uint8_t> strands;
    };

    Replay(Puzzle puzzle, std::vector<Frame> frames);

    [[nodiscard]] static Frame pack(const ReplayEvent& event, const std::vector<Strand>& strands);

    [[nodiscard]] int length() const { return static_cast<int>(m_frames.size()); }
    /// The board after `step` events, in O(cells): empty at 0, and the answer at `length()`.
    [[nodiscard]] ReplayState stateAt(int step) const;
    /// The event that leads from `stateAt(step)` to the next state.
    [[nodiscard]] const ReplayEvent& eventAt(int step) const { return m_frames[step].event; }

private:
    Puzzle m_puzzle;
    std::vector<Frame> m_frames;
};

} // namespace triptych::links
