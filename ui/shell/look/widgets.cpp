#include "ui/shell/look/widgets.h"

#include "ui/shell/look/naming.h"

#include <QMenu>
#include <QRegularExpressionValidator>

namespace triptych::ui {

QPushButton* newButton(const QString& name) {
    auto* button = named(name, new QPushButton);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QPushButton* newMenuButton(const QString& name, const QList<QAction*>& actions) {
    QPushButton* button = newButton(name);
    auto* menu = new QMenu(button);
    menu->addActions(actions);
    QObject::connect(button, &QPushButton::clicked, menu,
                     [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

QComboBox* newComboBox(const QString& name, const QStringList& options) {
    auto* box = named(name, new QComboBox);
    box->addItems(options);
    return box;
}

QSpinBox* newSpinBox(const QString& name, int minimum, int maximum, int value) {
    auto* box = named(name, new QSpinBox);
    box->setRange(minimum, maximum);
    box->setValue(value);
    return box;
}

QProgressBar* newThinProgressBar() {
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedHeight(8);
    return bar;
}

QLabel* newPlainLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

void restrictInput(QLineEdit* field, const QString& pattern) {
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(pattern), field));
}

void fitToPanel(QPlainTextEdit* editor, int minimumHeight) {
    editor->setTabChangesFocus(true);
    editor->setAcceptDrops(false);
    editor->setFrameShape(QFrame::NoFrame);
    editor->viewport()->setBackgroundRole(QPalette::AlternateBase);
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    editor->setMinimumHeight(minimumHeight);
}

void updateText(QLineEdit* editor, const QString& text) {
    if (editor->text() != text) {
        editor->setText(text);
    }
}

void updateText(QPlainTextEdit* editor, const QString& text) {
    if (editor->toPlainText() != text) {
        editor->setPlainText(text);
    }
}

} // namespace triptych::ui
