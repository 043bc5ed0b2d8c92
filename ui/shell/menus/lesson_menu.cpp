#include "ui/document/code_stepping.h"
#include "ui/document/lesson_editing.h"
#include "ui/puzzles/registry.h"
#include "ui/shell/code/preferred_code_language.h"
#include "ui/shell/commands/opener.h"
#include "ui/shell/lesson/ink_layer.h"
#include "ui/shell/lesson/presentation.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/menus/menu_bar.h"
#include "ui/shell/window_model.h"

#include <QApplication>

namespace triptych::ui {

namespace {

LessonScene newCodeScene(const Document& document) {
    const Session& session = document.session();
    const CodeTrace* trace = session.view().code.get();
    if (!trace || document.cardOnShow()) {
        return {.code = SceneCode{.language = preferredCodeLanguage()}};
    }
    return {.code = SceneCode{.puzzle = session.kind().id(),
                              .excerpt = trace->excerpt(),
                              .litMarkers = {positionAt(*trace, session.moment()).marker}}};
}

/// Pops up a list of the scenes, in the middle of the window.
void chooseScene(Document& document, QWidget* window) {
    auto* menu = named("sceneJump", new QMenu(window));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QFontMetrics metrics = menu->fontMetrics();
    const int widest = 60 * metrics.averageCharWidth();
    for (int place = 0; place < std::ssize(document.lesson()); ++place) {
        QString name = metrics.elidedText(document.lesson()[place].name(), Qt::ElideRight, widest);
        menu->addAction(QString::number(place + 1) + ". " + name.replace(u'&', "&&"), &document,
                        [&document, place] {
                            if (place < std::ssize(document.lesson())) {
                                document.showLessonScene(place);
                            }
                        });
    }
    menu->popup(window->geometry().center() - QRect({}, menu->sizeHint()).center());
    menu->setActiveAction(menu->actions().value(document.lessonPlace()));
}

} // namespace

void MenuBar::addLessonMenu(Opener& opener, Presentation& presentation, InkLayer& ink) {
    QMenu* menu = newMenu(QT_TR_NOOP("Le&sson"));
    QMenu* lessons = newMenu(QT_TR_NOOP("Ready-made &lessons"), menu);
    for (const PuzzleKind* kind : puzzleKinds()) {
        const auto title = [kind] { return kind->title(); };
        add(lessons, "lesson-" + kind->id(), title, {}, [&opener, kind] { opener.openLesson(kind->id()); });
    }
    add(menu, "closeLesson", QT_TR_NOOP("&Close the lesson"), {}, [&] { opener.closeLesson(); });
    menu->addSeparator();
    addSceneEditing(menu);
    menu->addSeparator();
    add(menu, "present", QT_TR_NOOP("&Present"), Qt::Key_F11,
        [this, &presentation] { presentation.setPresenting(!m_model.appearance().isPresenting()); });
    add(menu, "startLesson", QT_TR_NOOP("Present the lesson from its &start"), Qt::SHIFT | Qt::Key_F11,
        [&] { presentation.presentLesson(); });
    add(menu, "goOn", QT_TR_NOOP("Go &on"), Qt::Key_PageDown, [&] { presentation.goOn(); });
    add(menu, "goBack", QT_TR_NOOP("Go &back"), Qt::Key_PageUp, [&] { presentation.goBack(); });
    add(menu, "jumpToScene", QT_TR_NOOP("&Jump to a scene…"), Qt::CTRL | Qt::Key_J, [this] {
        chooseScene(m_document, QApplication::activeWindow() ? QApplication::activeWindow() : m_window);
    });
    addPresentingTools(newMenu(QT_TR_NOOP("&While presenting"), menu), presentation, ink);
    // A clicker must also work while the teacher's screen is the active window.
    for (const char* name : {"goOn", "goBack", "jumpToScene", "blankScreen", "swapScreens", "present"}) {
        presentation.teacherScreen().addAction(action(name));
    }
    connect(&m_document, &Document::lessonChanged, this, &MenuBar::followLesson);
    followLesson();
}

void MenuBar::addPresentingTools(QMenu* menu, Presentation& presentation, InkLayer& ink) {
    const auto addTool = [&](const QString& name, const char* text, const QKeySequence& keys,
                             InkLayer::Tool tool) {
        QAction* choice = add(menu, name, text, keys, [&ink, tool] {
            ink.setTool(ink.tool() == tool ? InkLayer::Tool::None : tool);
        });
        choice->setCheckable(true);
        connect(&ink, &InkLayer::changed, choice,
                [&ink, choice, tool] { choice->setChecked(ink.tool() == tool); });
    };
    addTool("pen", QT_TR_NOOP("&Pen"), Qt::CTRL | Qt::Key_P, InkLayer::Tool::Pen);
    addTool("pointer", QT_TR_NOOP("P&ointer"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, InkLayer::Tool::Pointer);
    add(menu, "eraseInk", QT_TR_NOOP("&Erase the ink"), Qt::CTRL | Qt::Key_E, [&ink] { ink.erase(); });
    add(menu, "blankScreen", QT_TR_NOOP("&Blank screen"), Qt::CTRL | Qt::Key_B,
        [&] { presentation.setBlank(!presentation.isBlank()); });
    add(menu, "showTeacherScreen", QT_TR_NOOP("&Teacher's screen"), {}, [&] {
        presentation.teacherScreen().show();
        presentation.teacherScreen().raise();
    });
    add(menu, "swapScreens", QT_TR_NOOP("&Swap the two screens"), Qt::CTRL | Qt::Key_F11,
        [&] { presentation.swapScreens(); });
}

void MenuBar::addSceneEditing(QMenu* menu) {
    const auto announcingScene = [this](const std::function<void()>& addIt) {
        return [this, addIt] {
            addIt();
            emit sceneAdded();
        };
    };
    QAction* board = add(menu, "addScene", QT_TR_NOOP("&Add this to the lesson"), Qt::CTRL | Qt::Key_L,
                         announcingScene([this] { addSceneOnShow(m_document); }));
    QMenu* scene = newMenu(QT_TR_NOOP("Sce&ne"), menu);
    add(scene, "addTextScene", QT_TR_NOOP("Add a &title or text"), {},
        announcingScene([this] { addScene(m_document, {}); }));
    add(scene, "addCodeScene", QT_TR_NOOP("Add a &code listing"), {},
        announcingScene([this] { addScene(m_document, newCodeScene(m_document)); }));
    scene->addSeparator();
    add(scene, "updateScene", QT_TR_NOOP("&Update the scene"), Qt::CTRL | Qt::Key_U,
        [this] { updateScene(m_document); });
    add(scene, "duplicateScene", QT_TR_NOOP("Du&plicate"), {}, [this] { duplicateScene(m_document); });
    add(scene, "sceneEarlier", QT_TR_NOOP("Move &earlier"), Qt::CTRL | Qt::Key_Up,
        [this] { moveScene(m_document, m_document.lessonPlace() - 1); });
    add(scene, "sceneLater", QT_TR_NOOP("Move &later"), Qt::CTRL | Qt::Key_Down,
        [this] { moveScene(m_document, m_document.lessonPlace() + 1); });
    add(scene, "removeScene", QT_TR_NOOP("&Delete"), {}, [this] { removeScene(m_document); });
    m_sceneActions = QList{board} + scene->actions();
}

void MenuBar::followLesson() {
    const int place = m_document.lessonPlace();
    for (const char* name : {"closeLesson", "startLesson", "jumpToScene", "showTeacherScreen"}) {
        action(name)->setVisible(!m_document.lesson().empty());
    }
    for (const char* name : {"duplicateScene", "removeScene"}) {
        action(name)->setEnabled(place >= 0);
    }
    action("updateScene")->setEnabled(place >= 0 && !m_document.lesson().at(place).isCard());
    action("sceneEarlier")->setEnabled(place > 0);
    action("sceneLater")->setEnabled(place >= 0 && place + 1 < std::ssize(m_document.lesson()));
}

} // namespace triptych::ui
