#include "ui/shell/dialogs/dialogs.h"

#include "ui/shell/look/layouts.h"

#include <memory>

namespace triptych::ui {

QDialogButtonBox* layOutDialog(QDialog& dialog, const QString& title,
                               std::initializer_list<LayoutItem> contents,
                               QDialogButtonBox::StandardButtons buttons) {
    auto* box = new QDialogButtonBox(buttons);
    dialog.setWindowTitle(title);
    dialog.setLayout(newColumn(contents, dialogSpaces));
    dialog.layout()->addWidget(box);
    QObject::connect(box, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return box;
}

QFileDialog* newSaveDialog(QWidget* parent, const QString& title, const QString& folder,
                           const QString& filter, const QString& fileName) {
    auto* dialog = new QFileDialog(parent, title, folder, filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(fileName).suffix());
    dialog->selectFile(fileName);
    return dialog;
}

QString askSavePath(QWidget* parent, const QString& title, const QString& folder, const QString& filter,
                    const QString& fileName) {
    const std::unique_ptr<QFileDialog> dialog(newSaveDialog(parent, title, folder, filter, fileName));
    dialog->setAttribute(Qt::WA_DeleteOnClose, false);
    return dialog->exec() == QDialog::Accepted ? dialog->selectedFiles().value(0) : QString();
}

} // namespace triptych::ui
