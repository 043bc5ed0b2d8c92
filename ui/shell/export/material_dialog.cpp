#include "ui/shell/export/material_dialog.h"

#include "ui/shell/dialogs/dialogs.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/widgets.h"

namespace triptych::ui {

MaterialDialog::MaterialDialog(const QString& title, QWidget* fields, Reader read, QWidget* parent)
    : QDialog(parent),
      m_read(std::move(read)),
      m_verdict(named("verdict", newPlainLabel())),
      m_save(named("save", new QPushButton)) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_verdict->setWordWrap(true);
    m_verdict->setAlignment(Qt::AlignTop);
    // Room for the longest complaint, so that the dialog does not jump while someone types.
    m_verdict->setMinimumSize(fontMetrics().height() * 24, fontMetrics().lineSpacing() * 3);

    QDialogButtonBox* buttons =
        layOutDialog(*this, title, {fields, {m_verdict, 1}}, QDialogButtonBox::Cancel);
    buttons->addButton(m_save, QDialogButtonBox::AcceptRole);
    m_save->setDefault(true);
    labelButton(m_save, tr("Save as…"), tr("Choose the file, and export"));
    QPushButton* cancel = buttons->button(QDialogButtonBox::Cancel);
    nameControl(cancel, cancel->text(), tr("Close without exporting"));

    connect(this, &QDialog::accepted, this, [this] {
        if (const auto draft = m_read()) {
            emit chosen(draft->material);
        }
    });
    for (const QLineEdit* edit : fields->findChildren<QLineEdit*>()) {
        connect(edit, &QLineEdit::textChanged, this, &MaterialDialog::review);
    }
    for (const QComboBox* choice : fields->findChildren<QComboBox*>()) {
        connect(choice, &QComboBox::currentIndexChanged, this, &MaterialDialog::review);
    }
    review();
}

void MaterialDialog::review() {
    const auto draft = m_read();
    m_save->setEnabled(draft.has_value());
    m_verdict->setText(draft ? draft->summary : draft.error());

    const bool dark = palette().window().color().lightness() < palette().windowText().color().lightness();
    const Theme theme = dark ? darkTheme() : lightTheme();
    QPalette colours;
    colours.setColor(QPalette::WindowText, draft ? theme.mutedText : theme.bad);
    m_verdict->setPalette(colours);
}

} // namespace triptych::ui
