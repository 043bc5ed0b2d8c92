#include "ui/shell/marking/folder_field.h"

#include "ui/shell/look/naming.h"

#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace triptych::ui {

FolderField::FolderField(const QString& name, QGridLayout& form, int row, QWidget* parent)
    : QObject(parent),
      m_label(new QLabel(parent)),
      m_path(named(name, new QLineEdit(parent))),
      m_browse(new QPushButton(parent)) {
    m_label->setBuddy(m_path);
    form.addWidget(m_label, row, 0);
    form.addWidget(m_path, row, 1);
    form.addWidget(m_browse, row, 2);
    connect(m_path, &QLineEdit::textChanged, this, &FolderField::changed);
    connect(m_path, &QLineEdit::returnPressed, this, &FolderField::chosen);
    connect(m_browse, &QPushButton::clicked, this, &FolderField::browse);
}

QString FolderField::folder() const {
    return QDir::fromNativeSeparators(m_path->text());
}

void FolderField::setTexts(const QString& label, const QString& hint, const QString& prompt) {
    m_label->setText(label);
    nameControl(m_path, QString(label).remove(u'&'), hint);
    m_path->setPlaceholderText(hint);
    m_browse->setText(tr("Choose…"));
    nameControl(m_browse, prompt, prompt);
}

void FolderField::browse() {
    auto* dialog = new QFileDialog(m_browse->window(), m_browse->toolTip(), folder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& picked) {
        m_path->setText(QDir::toNativeSeparators(picked));
        emit chosen();
    });
    dialog->open();
}

} // namespace triptych::ui
