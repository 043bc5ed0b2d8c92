#include "ui/shell/menus/class_menu.h"

#include "ui/document/document.h"
#include "ui/shell/commands/opener.h"
#include "ui/shell/marking/marking_window.h"
#include "ui/shell/programs/program_bar.h"
#include "ui/shell/programs/test_set_dialog.h"

namespace triptych::ui {

ClassMenu::ClassMenu(Document& document, Opener& opener, ProgramBar& programs, QWidget* window)
    : Menu(window) {
    entitle(QT_TR_NOOP("&Class"));
    add("makeTests", QT_TR_NOOP("Make a test &set…"), {}, [&document, window] {
        (new TestSetDialog(document.session().kind().description(), window))->show();
    });
    addSeparator();
    add("markPasted", QT_TR_NOOP("Mark a pas&ted answer"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
        [&] { opener.pasteAnswer(); });
    add("markFile", QT_TR_NOOP("Mark an answer &file…"), {}, [&] { opener.chooseAnswer(); });
    add("markFolders", QT_TR_NOOP("&Mark a whole class…"), Qt::CTRL | Qt::Key_M,
        [window, &opener, &programs] {
            auto* marking = window->findChild<MarkingWindow*>();
            if (!marking) {
                marking = new MarkingWindow(window);
                connect(marking, &MarkingWindow::replayRequested, &opener, &Opener::replayAnswer);
                connect(marking, &MarkingWindow::shrinkRequested, &programs, &ProgramBar::shrink);
                connect(marking, &MarkingWindow::shrinkRequested, window, &QWidget::activateWindow);
            }
            marking->show();
            marking->raise();
            marking->activateWindow();
        });
}

} // namespace triptych::ui
