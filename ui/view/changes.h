#pragma once

#include <QFlags>

namespace triptych::ui {

/// What has to be read or painted again.
enum class Change : quint8 {
    /// The marks and pieces painted in every frame.
    MovingLayer = 1,
    /// The headline, the sentence and the readouts.
    Text = 2,
    Controls = 4,
    /// The cached picture of the board and the figure, and their layout.
    SettledLayer = 8,
    /// The number of steps, their labels and chapters, and the code.
    Timeline = 16,
    /// The puzzle's input or output.
    Puzzle = 32,
    /// Which puzzle or view is shown.
    View = 64,
};
Q_DECLARE_FLAGS(Changes, Change)

} // namespace triptych::ui

// Inside the namespace these would hide Qt's own, such as the one for `Qt::CTRL | Qt::Key_S`.
Q_DECLARE_OPERATORS_FOR_FLAGS(triptych::ui::Changes)

namespace triptych::ui {

/// Everything that a view shows.
inline constexpr Changes viewContent =
    Change::MovingLayer | Change::Text | Change::Controls | Change::SettledLayer | Change::Timeline;
inline constexpr Changes everything = viewContent | Change::Puzzle | Change::View;

} // namespace triptych::ui
