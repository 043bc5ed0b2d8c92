#pragma once

#include "ui/paint/theme.h"
#include "ui/puzzles/knights/core_names.h"

namespace triptych::ui::knights {

struct BoardColours {
    QColor lightSquare;
    QColor darkSquare;
    /// Around every piece.
    QColor outline;
    QColor king;
    /// The king's colour, strong enough for a line on the squares.
    QColor kingRoute;
    /// Knights too many to tell apart.
    QColor crowd;
    QColor meeting;
    /// Laid over the two squares of the last move.
    QColor lastMove;
};

[[nodiscard]] BoardColours boardColours(const Theme& theme);

/// The colour that ties a knight to its route.
[[nodiscard]] QColor knightColour(int knight, const Theme& theme);

/// Viridis, from bright at 0 to dark at 1; on paper, from white to grey.
[[nodiscard]] QColor heatColour(double share, const Theme& theme);

} // namespace triptych::ui::knights
