#include "ui/shell/shortcuts_dialog.h"

#include "ui/shell/look/naming.h"
#include "ui/view/puzzle_kind.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QMenuBar>
#include <QTextBrowser>

namespace triptych::ui {

namespace {

void collectShortcuts(const QMenu& menu, std::vector<KeyHelp>& rows) {
    for (const QAction* action : menu.actions()) {
        QStringList keys;
        for (const QKeySequence& sequence : action->shortcuts()) {
            keys << sequence.toString(QKeySequence::NativeText);
        }
        if (action->menu()) {
            collectShortcuts(*action->menu(), rows);
        } else if (!keys.isEmpty()) {
            rows.push_back({keys.join(ShortcutsDialog::tr(" or ")), action->iconText().section(':', 0, 0)});
        }
    }
}

QString sectionOf(const QString& title, const std::vector<KeyHelp>& rows) {
    QString html;
    for (const KeyHelp& row : rows) {
        html += "<tr><td width='36%'>" + row.keys.toHtmlEscaped() + "</td><td>" +
                row.meaning.toHtmlEscaped() + "</td></tr>";
    }
    return rows.empty() ? html
                        : "<h3>" + title.toHtmlEscaped() + "</h3><table width='100%' cellpadding='2'>" +
                              html + "</table>";
}

} // namespace

ShortcutsDialog::ShortcutsDialog(const PuzzleKind& kind, QWidget* window) : QDialog(window) {
    setWindowTitle(tr("Keyboard shortcuts"));
    QString html = sectionOf(kind.title(), kind.keyHelp());
    html += sectionOf(tr("Every puzzle"),
                      {{"H, F, A", tr("In Try: hint, finish from here, start afresh")},
                       {"R", tr("In Predict: reveal")},
                       {"Tab", tr("Go to the next control")},
                       {"Esc", tr("Stop solving; leave the presentation; go back to the board")}});
    for (const QAction* menu : window->findChild<QMenuBar*>()->actions()) {
        std::vector<KeyHelp> rows;
        collectShortcuts(*menu->menu(), rows);
        html += sectionOf(menu->iconText(), rows);
    }
    auto* list = new QTextBrowser;
    list->setHtml(html);
    list->document()->setDocumentMargin(12);
    nameControl(list, windowTitle(), windowTitle());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list);
    column->addWidget(buttons);
    resize(window->size().boundedTo({fontMetrics().height() * 42, window->height() * 5 / 6}));
}

} // namespace triptych::ui
