#include "ui/document/document.h"
#include "ui/shell/help/manual_window.h"
#include "ui/shell/help/shortcuts_dialog.h"
#include "ui/shell/menus/menu_bar.h"

#include <QApplication>
#include <QMessageBox>

namespace triptych::ui {

void MenuBar::addHelpMenu() {
    QMenu* menu = newMenu(QT_TR_NOOP("&Help"));
    add(menu, "manual", QT_TR_NOOP("&Manual"), {}, [this] {
        auto* manual = m_window->findChild<ManualWindow*>();
        if (!manual) {
            manual = new ManualWindow(ManualWindow::installedFolder(), m_window);
            manual->setAttribute(Qt::WA_DeleteOnClose);
        }
        manual->show();
        manual->activateWindow();
    });
    add(menu, "shortcuts", QT_TR_NOOP("&Keyboard shortcuts"), Qt::Key_F1,
        [this] { showShortcuts(m_document.session().kind(), *this); });
    add(menu, "about", QT_TR_NOOP("&About Triptych"), {}, [this] {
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
        QMessageBox::about(m_window, tr("About Triptych"), paragraphs.join("\n\n"));
    })->setMenuRole(QAction::AboutRole);
}

} // namespace triptych::ui
