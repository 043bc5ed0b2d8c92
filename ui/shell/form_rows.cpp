#include "ui/shell/form_rows.h"

#include "ui/shell/look/naming.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>

namespace triptych::ui {

void addFormRow(QFormLayout& form, const QString& label, QWidget* field, const QString& toolTip,
                QWidget* companion) {
    auto* caption = new QLabel(label);
    caption->setTextFormat(Qt::PlainText);
    caption->setBuddy(field);
    nameControl(field, label, toolTip);

    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    if (companion) {
        row->addWidget(companion);
    }
    form.addRow(caption, row);
}

} // namespace triptych::ui
