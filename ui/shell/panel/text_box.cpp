#include "ui/shell/panel/text_box.h"

#include "ui/paint/lettering.h"
#include "ui/shell/look/appearance.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/look/widgets.h"

#include <QAction>
#include <QTextBlock>

namespace triptych::ui {

TextBox::TextBox(QPlainTextEdit* editor, const QString& name, const std::function<QString()>& title,
                 QAction* copy)
    : m_editor(editor) {
    editor->setObjectName(name);
    editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    fitToPanel(editor, 56);

    auto* label = new TextLabel({}, TextLabel::Weight::Muted);
    label->setWordWrap(false);
    QLayout* heading = newRow({{label, 1}});
    setLayout(newColumn({heading, {editor, 1}}));
    keepTranslated(this, [=] {
        label->setText(title());
        editor->setAccessibleName(title());
    });
    if (!copy) {
        return;
    }
    QPushButton* button = newButton(copy->objectName() + "Button");
    heading->addWidget(button);
    connect(button, &QPushButton::clicked, copy, &QAction::trigger);
    keepTranslated(this, [=] {
        button->setText(tr("Copy"));
        nameControl(button, tr("Copy: %1").arg(title()), tr("Copy all of it to the clipboard"));
    });
}

void TextBox::restyle(const Appearance& appearance, TextPlace marked) {
    m_editor->setFont(fontOf({.size = appearance.textSize(), .monospaced = true}));
    const QTextBlock line = m_editor->document()->findBlockByNumber(marked.line - 1);
    if (!line.isValid()) {
        m_editor->setExtraSelections({});
        return;
    }
    const QColor& red = appearance.theme().bad;
    QTextEdit::ExtraSelection wholeLine{QTextCursor(line), {}};
    wholeLine.format.setBackground(faded(red, 0.14));
    wholeLine.format.setProperty(QTextFormat::FullWidthSelection, true);

    // What is missing at the end of a line is marked on the last thing that is there.
    const int column = std::max(0, std::min(marked.column, line.length() - 1) - 1);
    QTextEdit::ExtraSelection place{QTextCursor(line), {}};
    place.cursor.setPosition(line.position() + column);
    if (m_editor->isReadOnly()) {
        m_editor->setTextCursor(place.cursor);
    }
    place.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    place.format.setBackground(red);
    place.format.setForeground(inkOn(red));
    m_editor->setExtraSelections({wholeLine, place});
}

} // namespace triptych::ui
