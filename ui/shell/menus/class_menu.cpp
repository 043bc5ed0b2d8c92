#include "ui/document/document.h"
#include "ui/shell/commands/opener.h"
#include "ui/shell/marking/marking_window.h"
#include "ui/shell/menus/menu_bar.h"
#include "ui/shell/programs/program_bar.h"
#include "ui/shell/programs/test_set_dialog.h"

namespace triptych::ui {

void MenuBar::addClassMenu(Opener& opener, ProgramBar& programs) {
    QMenu* menu = newMenu(QT_TR_NOOP("&Class"));
    add(menu, "makeTests", QT_TR_NOOP("Make a test &set…"), {},
        [this] { (new TestSetDialog(m_document.session().kind().description(), m_window))->show(); });
    menu->addSeparator();
    add(menu, "markPasted", QT_TR_NOOP("Mark a pas&ted answer"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
        [&] { opener.pasteAnswer(); });
    add(menu, "markFile", QT_TR_NOOP("Mark an answer &file…"), {}, [&] { opener.chooseAnswer(); });
    add(menu, "markFolders", QT_TR_NOOP("&Mark a whole class…"), Qt::CTRL | Qt::Key_M,
        [this, &opener, &programs] {
            auto* marking = m_window->findChild<MarkingWindow*>();
            if (!marking) {
                marking = new MarkingWindow(m_window);
                connect(marking, &MarkingWindow::replayRequested, &opener, &Opener::replayAnswer);
                connect(marking, &MarkingWindow::shrinkRequested, &programs, &ProgramBar::shrink);
                connect(marking, &MarkingWindow::shrinkRequested, m_window, &QWidget::activateWindow);
            }
            marking->show();
            marking->raise();
            marking->activateWindow();
        });
}

} // namespace triptych::ui
