#pragma once

#include "ui/shell/look/layouts.h"

#include <QDialogButtonBox>
#include <QFileDialog>

namespace triptych::ui {

/// Gives a dialog its title, and its contents in a column over buttons that accept or reject it.
QDialogButtonBox* layOutDialog(QDialog& dialog, const QString& title,
                               std::initializer_list<LayoutItem> contents,
                               QDialogButtonBox::StandardButtons buttons);

/// It suggests `fileName`, and adds that name's suffix to a name typed without one. It deletes itself when it
/// closes.
[[nodiscard]] QFileDialog* newSaveDialog(QWidget* parent, const QString& title, const QString& folder,
                                         const QString& filter, const QString& fileName);
/// Runs such a dialog. The path is empty if it was cancelled.
[[nodiscard]] QString askSavePath(QWidget* parent, const QString& title, const QString& folder,
                                  const QString& filter, const QString& fileName);

} // namespace triptych::ui
