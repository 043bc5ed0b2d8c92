#pragma once

#include "core/links/puzzle.h"

#include <array>
#include <stop_token>
#include <vector>

namespace triptych::links {

struct FillEvent {
    enum class Kind {
        Stretch, ///< The link from a to b becomes a, c, d, b, over the holes c and d.
        Flip,    ///< The corner a, b, c becomes a, d, c, so the hole moves from d to b.
        Full,    ///< No hole is left.
        Stuck,   ///< Holes are left, and neither change helps.
    };

    Kind kind{};
    int pair = 0;
    /// Where a is on the pair's path.
    int place = 0;
    /// a, b, c and d.
    std::array<Cell, 4> cells{};
    /// For a flip: the hole of the other chessboard colour that this one moves towards.
    Cell partner{};
    /// How many are left once this has happened.
    int holes = 0;
};

/// Grows disjoint paths over the empty cells, made to be watched. It uses the two simplest of the solver's
/// changes.
class HoleFilling {
public:
    /// `paths` has each pair's whole path, or nothing.
    HoleFilling(const Puzzle& puzzle, std::vector<Path> paths, const std::stop_token& stop = {});

    [[nodiscard]] int length() const { return static_cast<int>(m_events.size()); }
    [[nodiscard]] int holesAt(int step) const { return step == 0 ? m_firstHoles : m_events[step - 1].holes; }
    /// The paths after `step` events, by replaying them.
    [[nodiscard]] std::vector<Path> stateAt(int step) const;
    /// The event that leads from `stateAt(step)` to the next position.
    [[nodiscard]] const FillEvent& eventAt(int step) const { return m_events[step]; }

private:
    std::vector<Path> m_start;
    int m_firstHoles = 0;
    std::vector<FillEvent> m_events;
};

} // namespace triptych::links
