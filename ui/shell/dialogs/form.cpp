#include "ui/shell/dialogs/form.h"

#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/widgets.h"

#include <QFormLayout>

namespace triptych::ui {

Form::Form() : m_rows(new QFormLayout(this)) {
    m_rows->setContentsMargins({});
}

void Form::addRow(const QString& label, QWidget* field, const QString& toolTip, QWidget* companion) {
    QLabel* caption = newPlainLabel(label);
    caption->setBuddy(field);
    nameControl(field, label, toolTip);
    m_rows->addRow(caption, companion ? newRow({{field, 1}, companion}) : newRow({{field, 1}}));
}

Field<int> Form::addChoice(const QString& name, const QString& label, const QString& toolTip,
                           const QStringList& options, int chosen) {
    QComboBox* choice = newComboBox(name, options);
    choice->setCurrentIndex(chosen);
    addRow(label, choice, toolTip);
    return [choice] { return choice->currentIndex(); };
}

} // namespace triptych::ui
