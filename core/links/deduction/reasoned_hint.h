#pragma once

#include "core/links/completion.h"
#include "core/links/deduction/deduction.h"
#include "core/links/solver/solver.h"
#include "core/links/timeline.h"

#include <optional>
#include <vector>

namespace triptych::links {

/// The first of the marks on the board that no full cover keeps together with those before it.
struct Blame {
    enum class Certainty {
        Earliest,
        Wrong,     ///< The search ended before all earlier marks were cleared.
        Suspected, ///< The search found no cover that keeps it, but no proof that there is none.
    };

    /// The move that made it, and its stroke: indices for `Timeline::moveAt` and `Timeline::chapters`.
    int move = 0;
    int stroke = 0;
    Link edge;
    bool isCross = false;
    Certainty certainty = Certainty::Earliest;
    /// Why it fails, if there is a short reason. It argues from the board as it is without this mark and the
    /// later ones, which is the board after the hint's strokes.
    std::optional<Refutation> refutation{};
};

/// A hint in three parts: where to look, why, and the move.
struct ReasonedHint {
    enum class Kind {
        Finished,      ///< The board is covered, or nothing better than the drawing is known.
        Deduced,       ///< See `deduction`.
        Mistake,       ///< The drawing cannot be finished, or is not known to be. See `blame`.
        NoShortReason, ///< The move is that of a full cover that keeps the drawing.
        SeveralWays,   ///< The same, and another such cover does without the move.
        NoFullCover,   ///< The board has none. The move leads towards the solver's best answer.
        OutOfTime,     ///< Nothing is known. The move leads towards the solver's best answer.
    };

    Kind kind = Kind::Finished;
    /// Where to look.
    Cell place{};
    /// The move, to append to the line at the step that was asked about. For a mistake, it takes back the
    /// blamed mark and all later ones.
    std::vector<Stroke> strokes{};
    std::optional<Deduction> deduction{};
    std::optional<Blame> blame{};
    /// A full cover that keeps the drawing, or after a mistake as much of it as was found possible. Without
    /// one, a deduction is right only if the drawing is.
    std::optional<Answer> cover{};
};

enum class Patience {
    /// Where the solver has a full cover, a search that would be noticed is cut short, at the same point on
    /// every machine. A mark is then only `Suspected`.
    Brief,
    UntilTimeLimit,
};

/// The hint for the drawing after `step` moves. `best` is the solver's answer so far; where the drawing
/// agrees with a full cover from there, the hint is certain on a board of any size.
[[nodiscard]] ReasonedHint reasonedHint(const Timeline& line, int step, const std::optional<Solution>& best,
                                        const CompletionOptions& options = {},
                                        Patience patience = Patience::UntilTimeLimit);

} // namespace triptych::links
