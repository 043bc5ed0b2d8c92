#include "ui/shell/panel/text_panel.h"

#include "ui/common/files/reading.h"
#include "ui/common/wording/errors.h"
#include "ui/document/opening.h"
#include "ui/shell/look/layouts.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/look/text_label.h"
#include "ui/shell/look/widgets.h"
#include "ui/shell/panel/text_box.h"
#include "ui/shell/window_model.h"

#include <QMimeData>
#include <QScopedValueRollback>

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
        if (replacesAll && work && work->firstSnapshot().kind != &m_document.session().kind()) {
            m_document.open(work->firstSnapshot(), TextPanel::tr("Paste a puzzle"));
        } else {
            QPlainTextEdit::insertFromMimeData(source);
        }
    }

private:
    Document& m_document;
};

QPlainTextEdit* makeViewer() {
    auto* viewer = new QPlainTextEdit;
    viewer->setReadOnly(true);
    viewer->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    return viewer;
}

/// Its beginning, decoded as the checkers decode it, so that their lines and columns hold.
QString textOf(const StudentAnswer& answer) {
    constexpr qsizetype longestShown = 200'000;
    if (!answer.longFilePath.isEmpty()) {
        return TextPanel::tr("Too long to show here: %1").arg(answer.longFilePath);
    }
    const QString text = QString::fromStdString(decodeText(answer.bytes));
    return text.size() > longestShown ? text.first(longestShown) + u'…' : text;
}

} // namespace

TextPanel::TextPanel(WindowModel& model, QAction* copyInput, QAction* copyOutput)
    : m_model(model),
      m_input(new TextBox(
          new InputEditor(model.document()), "input", [] { return tr("Input"); }, copyInput)),
      m_errorLabel(new TextLabel("inputError")),
      m_answer(new TextBox(
          makeViewer(), "studentAnswer", [] { return tr("The student's output"); }, nullptr)),
      m_output(new TextBox(makeViewer(), "output", [] { return tr("Triptych's output"); }, copyOutput)) {
    setLayout(newColumn({{m_input, 2}, m_errorLabel, {m_answer, 3}, {m_output, 2}}));
    // Under the tools of Edit there may be room for the input alone.
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);

    keepTranslated(this, [this] {
        m_input->editor().setToolTip(tr("The puzzle as text. Type here, and the board follows."));
        m_answer->editor().setToolTip(tr("What is being marked, with its first fault"));
        m_output->editor().setToolTip(tr("The answer, as the task asks for it"));
    });
    connect(&m_input->editor(), &QPlainTextEdit::textChanged, this, &TextPanel::takeTypedText);
    connect(&model, &WindowModel::contentChanged, this, &TextPanel::follow);
}

void TextPanel::showEvent(QShowEvent* /*event*/) {
    follow();
}

void TextPanel::resizeEvent(QResizeEvent* /*event*/) {
    follow();
}

void TextPanel::follow() {
    if (!isVisible() || m_changingText) {
        return;
    }
    const Session& session = m_model.session();
    const Appearance& appearance = m_model.appearance();
    const Mode mode = session.mode();
    if (const QString input = session.state().input(); std::exchange(m_inputShown, input) != input) {
        const QScopedValueRollback changing(m_changingText, true);
        updateText(&m_input->editor(), m_drafts.contains(input) ? m_drafts[input].text : input);
    }
    const auto draft = m_drafts.constFind(m_inputShown);
    const Error* error = draft == m_drafts.cend() ? nullptr : &draft->error;
    m_input->restyle(appearance, error ? error->place : TextPlace());
    m_errorLabel->setInk(appearance.theme().bad);
    m_errorLabel->showText(error ? located(error->place, describe(*error)) : QString());

    m_answer->setVisible(mode == Mode::Review);
    updateText(&m_answer->editor(), mode == Mode::Review ? textOf(session.state().answer) : QString());
    m_answer->restyle(appearance, session.narration().faultInAnswer());

    const int leastForOne = m_input->minimumSizeHint().height();
    setMinimumHeight(leastForOne);
    m_output->setVisible(height() > 2 * leastForOne && mode != Mode::Predict &&
                         (mode != Mode::Try || session.state().assisted));
    updateText(&m_output->editor(), session.state().outputPreview());
    m_output->restyle(appearance);
}

void TextPanel::takeTypedText() {
    if (m_changingText) {
        return;
    }
    {
        const QScopedValueRollback changing(m_changingText, true);
        const QString text = m_input->editor().toPlainText();
        m_drafts.remove(m_inputShown);
        if (const Result<void> taken = m_model.document().typeInput(text); !taken) {
            m_drafts.insert(m_inputShown, {text, taken.error()});
        } else {
            m_inputShown = m_model.session().state().input();
            m_drafts.remove(m_inputShown);
        }
    }
    follow();
}

} // namespace triptych::ui
