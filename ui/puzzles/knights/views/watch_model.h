#pragma once

#include "core/knights/rounds.h"
#include "ui/puzzles/knights/views/board_view.h"

namespace triptych::ui::knights {

/// Watch plays the solution. So does Review, since a student's answer is only a number.
struct WatchModel : BoardModel {
    /// Set when the pieces move together. A step is then a round.
    std::optional<Rounds> rounds;

    Job refresh(StateChanges changes) override {
        if (changes.solution || changes.settings) {
            rounds =
                state().settings.together && gathering() ? std::optional(Rounds(timeline())) : std::nullopt;
        }
        return {};
    }
    [[nodiscard]] const Timeline& timeline() const { return state().plan().timeline; }
    [[nodiscard]] const Gathering* gathering() const { return state().plan().gathering(); }
};

[[nodiscard]] PuzzleView withWatchPainter(PuzzleView view);

} // namespace triptych::ui::knights
