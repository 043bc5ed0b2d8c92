#include "ui/shell/panel/text_panel.h"

#include "ui/document/opening.h"
#include "ui/paint/lettering.h"
#include "ui/shell/display.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/text_label.h"
#include "ui/wording/errors.h"

#include <QAction>
#include <QBoxLayout>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace triptych::ui {

namespace {

/// Pasting another kind of puzzle opens it, as pasting does everywhere else in the window.
class InputEditor final : public QPlainTextEdit {
public:
    explicit InputEditor(Document& document) : m_document(document) {}

protected:
    void insertFromMimeData(const QMimeData* source) override {
        const bool replacesAll = textCursor().selectedText().size() >= toPlainText().trimmed().size();
        const FileResult<SavedWork> work = workFromText(source->text().toStdString(), {});
        if (replacesAll && work && work->firstScene().puzzle != m_document.session().kind().id()) {
            m_document.openScene(work->firstScene(), TextPanel::tr("Paste a puzzle"));
        } else {
            QPlainTextEdit::insertFromMimeData(source);
        }
    }

private:
    Document& m_document;
};

void addSection(QVBoxLayout& column, QPlainTextEdit* editor, QAction* copy,
                const std::function<QString()>& title) {
    editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    editor->setTabChangesFocus(true);
    editor->setAcceptDrops(false);
    editor->setFrameShape(QFrame::NoFrame);
    editor->viewport()->setBackgroundRole(QPalette::AlternateBase);
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    editor->setMinimumHeight(56);

    auto* label = new TextLabel({}, TextLabel::Weight::Muted);
    auto* button = new QPushButton;
    button->setObjectName(copy->objectName() + "Button");
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, copy, &QAction::trigger);
    keepTranslated(label, [=] {
        label->setText(title());
        button->setText(TextPanel::tr("Copy"));
        nameControl(button, TextPanel::tr("Copy: %1").arg(title()),
                    TextPanel::tr("Copy all of it to the clipboard"));
    });
    auto* heading = new QHBoxLayout;
    heading->addWidget(label, 1);
    heading->addWidget(button);
    column.setContentsMargins({});
    column.addLayout(heading);
    column.addWidget(editor, 1);
}

} // namespace

TextPanel::TextPanel(Display& display, QAction* copyInput, QAction* copyOutput)
    : m_display(display),
      m_input(new InputEditor(display.document())),
      m_errorLabel(new TextLabel("inputError")),
      m_outputPart(new QWidget),
      m_output(new QPlainTextEdit) {
    m_input->setObjectName("input");
    m_output->setObjectName("output");
    m_output->setReadOnly(true);
    m_output->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);

    auto* column = new QVBoxLayout(this);
    addSection(*column, m_input, copyInput, [] { return tr("Input"); });
    column->addWidget(m_errorLabel);
    addSection(*new QVBoxLayout(m_outputPart), m_output, copyOutput, [] { return tr("Output"); });
    column->addWidget(m_outputPart, 1);

    keepTranslated(this, [this] {
        nameControl(m_input, tr("Input"), tr("The puzzle as text. Type here, and the board follows."));
        nameControl(m_output, tr("Output"), tr("The answer, as the task asks for it"));
    });
    connect(m_input, &QPlainTextEdit::textChanged, this, &TextPanel::takeTypedText);
    connect(&display, &Display::contentChanged, this, &TextPanel::follow);
    connect(&display.document(), &Document::puzzleReplaced, this, [this] {
        m_inputShown.clear();
        follow();
    });
}

void TextPanel::showEvent(QShowEvent* /*event*/) {
    follow();
}

void TextPanel::follow() {
    if (!isVisible() || m_changingText) {
        return;
    }
    const Session& session = m_display.session();
    if (const QString input = session.workbench().input(); std::exchange(m_inputShown, input) != input) {
        const QScopedValueRollback changing(m_changingText, true);
        m_input->setPlainText(input);
        m_error.reset();
    }
    if (const QString output = session.workbench().outputPreview(); output != m_output->toPlainText()) {
        m_output->setPlainText(output);
    }
    const QFont font = fontOf({.size = m_display.appearance().textSize(), .monospaced = true});
    m_input->setFont(font);
    m_output->setFont(font);
    m_outputPart->setVisible(session.view().mode != Mode::Predict);
    markError();
}

void TextPanel::takeTypedText() {
    if (m_changingText) {
        return;
    }
    {
        const QScopedValueRollback changing(m_changingText, true);
        const Result<void> taken = m_display.document().typeInput(m_input->toPlainText());
        m_error = taken ? std::nullopt : std::optional(taken.error());
        m_inputShown = m_display.session().workbench().input();
    }
    follow();
}

void TextPanel::markError() {
    const QColor& red = m_display.theme().bad;
    m_errorLabel->setInk(red);
    m_errorLabel->showText(m_error ? located(m_error->place, describe(*m_error)) : QString());
    const QTextBlock line = m_input->document()->findBlockByNumber(m_error ? m_error->place.line - 1 : -1);
    if (!line.isValid()) {
        m_input->setExtraSelections({});
        return;
    }
    QTextEdit::ExtraSelection wholeLine{QTextCursor(line), {}};
    wholeLine.format.setBackground(faded(red, 0.14));
    wholeLine.format.setProperty(QTextFormat::FullWidthSelection, true);

    // What is missing at the end of a line is marked on the last thing that is there.
    const int column = std::max(0, std::min(m_error->place.column, line.length() - 1) - 1);
    QTextEdit::ExtraSelection place{QTextCursor(line), {}};
    place.cursor.setPosition(line.position() + column);
    place.cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
    place.format.setBackground(red);
    place.format.setForeground(inkOn(red));
    m_input->setExtraSelections({wholeLine, place});
}

} // namespace triptych::ui
