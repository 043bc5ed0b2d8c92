#include "ui/shell/panel/statement_page.h"

#include "ui/paint/lettering.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/window_model.h"

namespace triptych::ui {

namespace {

QString escapedLines(const QString& text) {
    return text.trimmed().toHtmlEscaped().replace('\n', "<br>");
}

QString heading(const QString& title) {
    return "<p class='heading'>" + title.toHtmlEscaped() + "</p>";
}

QString paragraph(const QString& text) {
    return "<p>" + escapedLines(text) + "</p>";
}

QString section(const QString& title, const QString& text) {
    return text.isEmpty() ? QString() : heading(title) + paragraph(text);
}

QString exampleTable(const Statement& statement) {
    const auto cell = [](const QString& title, const QString& text) {
        return "<td width='50%'><p class='label'>" + title.toHtmlEscaped() + "</p><p class='data'>" +
               escapedLines(text) + "</p></td>";
    };
    return "<table width='100%' cellspacing='2' cellpadding='8'><tr>" +
           cell(StatementPage::tr("Input"), statement.exampleInput) +
           cell(StatementPage::tr("Output"), statement.exampleOutput) + "</tr></table>";
}

QString styleSheetFor(const Appearance& appearance) {
    const Theme& theme = appearance.theme();
    return QStringLiteral("p, li { margin-top: 3px; margin-bottom: 3px; line-height: 112%; }"
                          "ul { margin-top: 0; margin-bottom: 0; }"
                          "td { background-color: %1; }"
                          ".heading { font-weight: bold; margin-top: %2px; }"
                          ".label { color: %3; font-size: %4px; }"
                          ".data { font-family: '%5'; white-space: pre-wrap; }")
        .arg(theme.inset.name())
        .arg(appearance.textSize())
        .arg(theme.mutedText.name())
        .arg(appearance.type().caption())
        .arg(fontOf({.monospaced = true}).families().join("', '"));
}

} // namespace

StatementPage::StatementPage(WindowModel& model) : m_model(model) {
    setObjectName("rules");
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumHeight(1);
    document()->setDocumentMargin(0);
    keepTranslated(this, [this] { setAccessibleName(tr("Rules")); });
    connect(&model, &WindowModel::viewChanged, this, &StatementPage::follow);
}

void StatementPage::setBrief(bool brief) {
    if (std::exchange(m_brief, brief) != brief) {
        follow();
    }
}

void StatementPage::showEvent(QShowEvent* event) {
    QTextBrowser::showEvent(event);
    follow();
}

void StatementPage::follow() {
    if (!isVisible()) {
        return;
    }
    const Statement statement = m_model.session().kind().statement();
    QString html = "<style>" + styleSheetFor(m_model.appearance()) + "</style>";
    html += heading(m_brief ? tr("Rules") : m_model.session().kind().title()) + "<ul>";
    for (const QString& rule : statement.rules) {
        html += "<li>" + escapedLines(rule) + "</li>";
    }
    html += "</ul>";
    if (!m_brief) {
        html += section(tr("Input"), statement.input) + section(tr("Output"), statement.output) +
                section(tr("Limits"), statement.limits);
        // The example may be the very puzzle whose answer the class is to predict.
        if (!statement.exampleInput.isEmpty() && m_model.activity() != Activity::Predict) {
            html += heading(tr("Example")) + exampleTable(statement) + paragraph(statement.explanation);
        }
        html += section(tr("Scoring"), statement.scoring);
    }
    // Setting the same text again would lose the reader's place.
    if (std::exchange(m_html, html) != html) {
        document()->setIndentWidth(m_model.appearance().textSize() * 1.3);
        setHtml(html);
    }
}

} // namespace triptych::ui
