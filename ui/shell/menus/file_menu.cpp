#include "ui/shell/commands/opener.h"
#include "ui/shell/commands/recent_files.h"
#include "ui/shell/commands/recovery_banner.h"
#include "ui/shell/commands/saver.h"
#include "ui/shell/export/export_actions.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/menus/menu_bar.h"

#include <QDir>

namespace triptych::ui {

void MenuBar::addFileMenu(Opener& opener, Saver& saver, RecoveryBanner& recovery,
                          const ExportActions& exports) {
    QMenu* menu = newMenu(QT_TR_NOOP("&File"));
    add(menu, "open", QT_TR_NOOP("&Open…"), QKeySequence::Open, [&] { opener.chooseFile(); });

    QMenu* recent = named("recentFiles", newMenu(QT_TR_NOOP("Open re&cent"), menu));
    connect(menu, &QMenu::aboutToShow, this, [recent, &opener] {
        recent->clear();
        for (const QString& path : recentFiles()) {
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &opener,
                              [&opener, path] { opener.openFile(path); });
        }
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(tr("Clear this list"), clearRecentFiles);
    });
    add(menu, "unsavedWork", QT_TR_NOOP("Unsaved &work…"), {}, [&] { recovery.showList(); });

    menu->addSeparator();
    add(menu, "save", QT_TR_NOOP("&Save"), QKeySequence::Save, [&] { saver.save(); });
    add(menu, "saveAs", QT_TR_NOOP("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&] { saver.saveAs(); });
    add(menu, "saveInput", QT_TR_NOOP("Save the &input…"), {}, [&] { saver.saveInput(); });
    add(menu, "saveOutput", QT_TR_NOOP("Save the o&utput…"), {}, [&] { saver.saveOutput(); });
    menu->addSeparator();
    newMenu(QT_TR_NOOP("&Export"), menu)->addActions(exports.actions());
    menu->addSeparator();
    add(menu, "quit", QT_TR_NOOP("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { m_window->close(); });
    action("quit")->setMenuRole(QAction::QuitRole);
}

} // namespace triptych::ui
