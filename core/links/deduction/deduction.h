#pragma once

#include "core/links/puzzle.h"

#include <optional>
#include <vector>

namespace triptych::links {

/// The edge between two neighbours. It is drawn from the cell that gives the reason for it.
struct Link {
    Cell from;
    Cell to;

    friend bool operator==(const Link&, const Link&) = default;
};

/// What a cover must keep: links that are drawn, and edges that are marked as unused.
struct Marks {
    std::vector<Link> links{};
    std::vector<Link> crosses{};
};

/// Something on the board that shows that no full cover keeps the marks.
struct Flaw {
    enum class Kind {
        CellCutOff,   ///< No path can both enter and leave the `cells`: one cell, or a region.
        StrandedPair, ///< Nothing leads from `cells[0]` to `cells[1]`, the two tips of `pairs[0]`.
        Bottleneck,   ///< Both `pairs` must pass through `cells[0]`.
    };

    Kind kind{};
    std::vector<Cell> cells{};
    /// Indices into `Puzzle::pairs`.
    std::vector<int> pairs{};
};

/// "If this, then that fails."
struct Refutation {
    Link edge;
    /// Whether the edge is supposed to be drawn, or to stay unused.
    bool isDrawn = true;
    /// The links that then follow, in order. Each is forced at its `from`, as a corner or an only exit.
    std::vector<Link> consequences{};
    /// The board has it once those are drawn.
    Flaw flaw{};
};

/// From the easiest to see to the hardest.
enum class Rule {
    OnlyExit,     ///< An end, or the tip of a piece, can go on in one way only.
    Corner,       ///< An empty cell has just two open sides, so a path runs through both.
    CellCutOff,   ///< The alternative would at once cut a cell or a region off.
    StrandedPair, ///< The alternative would at once part a pair's ends.
    Bottleneck,   ///< A pair has no way but through one gap, or the alternative would send two pairs through
                  ///< one cell.
    ShortTrial,   ///< The alternative fails after at most `shortTrialLinks` forced links.
    LongTrial,    ///< The alternative fails after at most `longTrialLinks`.
};

inline constexpr int shortTrialLinks = 4;
inline constexpr int longTrialLinks = 12;

/// Something that holds in every full cover that keeps the marks. It never assumes that there is only one
/// cover, nor that paths keep away from themselves.
struct Deduction {
    Rule rule{};
    /// Where to look.
    Cell place;
    /// The pair whose end or tip is there, if any is.
    std::optional<int> pair{};
    /// What must be drawn: one link from `place`, or two.
    std::vector<Link> links{};
    /// Or, where no link follows yet, the edge that stays unused.
    std::optional<Link> cross{};
    /// Why the alternative fails. Every rule but the first two has one.
    std::optional<Refutation> refutation{};
};

} // namespace triptych::links
