#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace triptych::ui {

/// Calls `translate` now, and again whenever the language changes.
void keepTranslated(QWidget* widget, std::function<void()> translate);

/// Gives a control its accessible name and its tooltip.
void nameControl(QWidget* control, const QString& name, const QString& toolTip);

/// Shows or hides a widget. If it had the keyboard, that goes back to the board.
void setShown(QWidget* widget, bool shown);
/// Makes a widget keep its room while hidden, so that its neighbours do not move.
void keepRoomOf(QWidget* widget);

/// Qt guesses whether a tooltip is markup; this shows any text as it is, wrapped.
[[nodiscard]] QString plainToolTip(const QString& text);

} // namespace triptych::ui
