#include "ui/shell/menus/file_menu.h"

#include "ui/shell/commands/opener.h"
#include "ui/shell/commands/recent_files.h"
#include "ui/shell/commands/recovery_offer.h"
#include "ui/shell/commands/saver.h"
#include "ui/shell/export/export_actions.h"
#include "ui/shell/look/naming.h"

#include <QDir>

namespace triptych::ui {

FileMenu::FileMenu(Opener& opener, Saver& saver, RecoveryOffer& recovery, ExportActions& exports,
                   QWidget* window)
    : Menu(window) {
    entitle(QT_TR_NOOP("&File"));
    add("open", QT_TR_NOOP("&Open…"), QKeySequence::Open, [&] { opener.chooseFile(); });

    QMenu* recent = addSubmenu(QT_TR_NOOP("Open re&cent"));
    recent->setObjectName("recentFiles");
    connect(this, &QMenu::aboutToShow, this, [recent, &opener] {
        recent->clear();
        for (const QString& path : recentFiles()) {
            recent->addAction(QDir::toNativeSeparators(path).replace('&', "&&"), &opener,
                              [&opener, path] { opener.openFile(path); });
        }
        recent->setEnabled(!recent->isEmpty());
        recent->addSeparator();
        recent->addAction(tr("Clear this list"), clearRecentFiles);
    });
    add("unsavedWork", QT_TR_NOOP("Unsaved &work…"), {}, [&] { recovery.showList(); });

    addSeparator();
    add("save", QT_TR_NOOP("&Save"), QKeySequence::Save, [&] { saver.save(); });
    add("saveAs", QT_TR_NOOP("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [&] { saver.saveAs(); });
    add("saveInput", QT_TR_NOOP("Save the &input…"), {}, [&] { saver.saveInput(); });
    add("saveOutput", QT_TR_NOOP("Save the o&utput…"), {}, [&] { saver.saveOutput(); });
    addSeparator();
    addSubmenu(QT_TR_NOOP("&Export"))->addActions(exports.actions());
    keepTranslated(this, [&exports] { exports.retranslate(); });
    addSeparator();
    add("quit", QT_TR_NOOP("&Quit"), Qt::CTRL | Qt::Key_Q, [window] {
        window->close();
    })->setMenuRole(QAction::QuitRole);
}

} // namespace triptych::ui
