#include "ui/shell/panel/text_box.h"

#include "ui/paint/lettering.h"
#include "ui/shell/look/appearance.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/text_label.h"

#include <QAction>
#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTextBlock>

namespace triptych::ui {

TextBox::TextBox(QPlainTextEdit* editor, const QString& name, const std::function<QString()>& title,
                 QAction* copy)
    : m_editor(editor) {
    editor->setObjectName(name);
    editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    editor->setTabChangesFocus(true);
    editor->setAcceptDrops(false);
    editor->setFrameShape(QFrame::NoFrame);
    editor->viewport()->setBackgroundRole(QPalette::AlternateBase);
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    editor->setMinimumHeight(56);

    auto* label = new TextLabel({}, TextLabel::Weight::Muted);
    label->setWordWrap(false);
    auto* heading = new QHBoxLayout;
    heading->addWidget(label, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(editor, 1);
    keepTranslated(this, [=] {
        label->setText(title());
        editor->setAccessibleName(title());
    });
    if (!copy) {
        return;
    }
    auto* button = new QPushButton;
    button->setObjectName(copy->objectName() + "Button");
    button->setFocusPolicy(Qt::TabFocus);
    heading->addWidget(button);
    connect(button, &QPushButton::clicked, copy, &QAction::trigger);
    keepTranslated(this, [=] {
        button->setText(tr("Copy"));
        nameControl(button, tr("Copy: %1").arg(title()), tr("Copy all of it to the clipboard"));
    });
}

void TextBox::showText(const QString& text) {
    if (text != m_editor->toPlainText()) {
        m_editor->setPlainText(text);
    }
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
