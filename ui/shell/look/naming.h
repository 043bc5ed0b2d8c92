#pragma once

#include <QString>

#include <functional>

class QAbstractButton;
class QWidget;

namespace triptych::ui {

/// Sets the object name, by which tests find an object, and returns the object.
template <typename Object>
[[nodiscard]] Object* named(const QString& name, Object* object) {
    object->setObjectName(name);
    return object;
}

/// Calls `translate` now, and again whenever the language changes.
void keepTranslated(QWidget* widget, std::function<void()> translate);

/// Gives a control its accessible name and its tooltip.
void nameControl(QWidget* control, const QString& name, const QString& toolTip);
/// Likewise for a button, whose text is also its accessible name.
void labelButton(QAbstractButton* button, const QString& text, const QString& toolTip);

/// Qt guesses whether a tooltip is markup; this shows any text as it is, wrapped.
[[nodiscard]] QString plainToolTip(const QString& text);

} // namespace triptych::ui
