#pragma once

#include <QString>

class QFormLayout;
class QWidget;

namespace triptych::ui {

/// Adds a field under a plain label, which is also its accessible name. A `companion` stands beside it.
void addFormRow(QFormLayout& form, const QString& label, QWidget* field, const QString& toolTip,
                QWidget* companion = nullptr);

} // namespace triptych::ui
