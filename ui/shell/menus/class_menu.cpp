#include "ui/shell/menus/class_menu.h"

#include "ui/document/document.h"
#include "ui/document/lesson_giving.h"
#include "ui/puzzles/registry.h"
#include "ui/shell/commands/opener.h"
#include "ui/shell/marking/marking_window.h"

namespace triptych::ui {

ClassMenu::ClassMenu(Document& document, Opener& opener, QWidget* window) : Menu(window) {
    entitle(QT_TR_NOOP("&Class"));
    add("present", QT_TR_NOOP("&Present"), Qt::Key_F11, [this] { emit presentationToggled(); });
    QAction* start = add("startLesson", QT_TR_NOOP("Present the lesson from its &start"),
                         Qt::SHIFT | Qt::Key_F11, [this] { emit lessonStarted(); });
    add("goOn", QT_TR_NOOP("Go &on"), Qt::Key_PageDown, [&] { goOn(document); });
    add("goBack", QT_TR_NOOP("Go &back"), Qt::Key_PageUp, [&] { goBack(document); });

    addSeparator();
    QMenu* lessons = addSubmenu(QT_TR_NOOP("Ready-made &lessons"));
    for (const PuzzleKind* kind : puzzleKinds()) {
        add(
            lessons, "lesson-" + kind->id(), [kind] { return kind->title(); }, {},
            [&opener, kind] { opener.openLesson(kind->id()); });
    }
    add("addScene", QT_TR_NOOP("&Add this to the lesson"), Qt::CTRL | Qt::Key_L, [this, &document] {
        addSceneOnShow(document);
        emit sceneAdded();
    });
    QAction* close = add("closeLesson", QT_TR_NOOP("&Close the lesson"), {}, [&] { opener.closeLesson(); });
    for (QAction* needsLesson : {start, close}) {
        needsLesson->setVisible(false);
        connect(&document, &Document::lessonChanged, this,
                [needsLesson, &document] { needsLesson->setVisible(!document.lesson().empty()); });
    }

    addSeparator();
    add("markPasted", QT_TR_NOOP("Mark a pas&ted answer"), Qt::CTRL | Qt::SHIFT | Qt::Key_V,
        [&] { opener.pasteAnswer(); });
    add("markFile", QT_TR_NOOP("Mark an answer &file…"), {}, [&] { opener.chooseAnswer(); });
    add("markFolders", QT_TR_NOOP("&Mark a whole class…"), Qt::CTRL | Qt::Key_M, [window, &opener] {
        auto* marking = window->findChild<MarkingWindow*>();
        if (!marking) {
            marking = new MarkingWindow(window);
            connect(marking, &MarkingWindow::replayRequested, &opener, &Opener::replayAnswer);
        }
        marking->show();
        marking->raise();
        marking->activateWindow();
    });
}

} // namespace triptych::ui
