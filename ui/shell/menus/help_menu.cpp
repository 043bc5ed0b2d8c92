#include "ui/shell/menus/help_menu.h"

#include "ui/document/document.h"
#include "ui/shell/manual_window.h"
#include "ui/shell/shortcuts_dialog.h"

#include <QApplication>
#include <QMessageBox>

namespace triptych::ui {

HelpMenu::HelpMenu(Document& document, QWidget* window) : Menu(window) {
    entitle(QT_TR_NOOP("&Help"));
    add("manual", QT_TR_NOOP("&Manual"), {}, [window] {
        auto* manual = window->findChild<ManualWindow*>();
        if (!manual) {
            manual = new ManualWindow(ManualWindow::installedFolder(), window);
            manual->setAttribute(Qt::WA_DeleteOnClose);
        }
        manual->show();
        manual->activateWindow();
    });
    add("shortcuts", QT_TR_NOOP("&Keyboard shortcuts"), Qt::Key_F1,
        [&document, window] { ShortcutsDialog(document.session().kind(), window).exec(); });
    add("about", QT_TR_NOOP("&About Triptych"), {}, [window] {
        const QStringList libraries{QStringLiteral("Qt %1: LGPL 3").arg(qVersion()),
                                    "CaDiCaL: MIT",
                                    "Abseil: Apache 2.0",
                                    "tl::expected: CC0 1.0",
                                    "giflib: MIT",
                                    "libxlsxwriter: BSD"};
        const QStringList paragraphs{
            "Triptych " + QApplication::applicationVersion(),
            tr("Three olympiad puzzles, solved and shown step by step."),
            tr("Free software under the MIT licence. It uses these libraries, under their own licences:"),
            libraries.join('\n')};
        QMessageBox::about(window, tr("About Triptych"), paragraphs.join("\n\n"));
    })->setMenuRole(QAction::AboutRole);
}

} // namespace triptych::ui
