#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace triptych::ui {

/// Calls `translate` now, and again whenever the language changes.
void keepTranslated(QWidget* widget, std::function<void()> translate);

/// Gives a control its accessible name and its tooltip.
void nameControl(QWidget* control, const QString& name, const QString& toolTip);

/// Qt guesses whether a tooltip is markup; this shows any text as it is, wrapped.
[[nodiscard]] QString plainToolTip(const QString& text);

} // namespace triptych::ui
