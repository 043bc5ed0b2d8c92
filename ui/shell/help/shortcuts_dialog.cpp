#include "ui/shell/help/shortcuts_dialog.h"

#include "ui/common/wording/tr.h"
#include "ui/shell/dialogs/dialogs.h"
#include "ui/shell/look/naming.h"
#include "ui/view/puzzle_kind.h"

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
            rows.push_back({keys.join(Tr::tr(" or ")), action->iconText().section(':', 0, 0)});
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

void showShortcuts(const PuzzleKind& kind, const QMenuBar& menus) {
    QString html = sectionOf(kind.title(), kind.keyHelp());
    html += sectionOf(Tr::tr("Every puzzle"),
                      {{"H, F, A", Tr::tr("In Try: hint, finish from here, start afresh")},
                       {"R", Tr::tr("In Predict: reveal")},
                       {"Tab", Tr::tr("Go to the next control")},
                       {"Esc", Tr::tr("Stop solving; leave the presentation; go back to the board")}});
    for (const QAction* menu : menus.actions()) {
        std::vector<KeyHelp> rows;
        collectShortcuts(*menu->menu(), rows);
        html += sectionOf(menu->iconText(), rows);
    }
    auto* list = new QTextBrowser;
    list->setHtml(html);
    list->document()->setDocumentMargin(12);
    QWidget* window = menus.window();
    QDialog dialog(window);
    layOutDialog(dialog, Tr::tr("Keyboard shortcuts"), {list}, QDialogButtonBox::Close);
    nameControl(list, dialog.windowTitle(), dialog.windowTitle());
    dialog.resize(window->size().boundedTo({dialog.fontMetrics().height() * 42, window->height() * 5 / 6}));
    dialog.exec();
}

} // namespace triptych::ui
