#include "ui/shell/menus/lesson_menu.h"

#include "ui/document/code_stepping.h"
#include "ui/document/lesson_editing.h"
#include "ui/puzzles/registry.h"
#include "ui/shell/code/preferred_code_language.h"
#include "ui/shell/commands/opener.h"
#include "ui/shell/lesson/ink_layer.h"
#include "ui/shell/lesson/presentation.h"
#include "ui/shell/window_model.h"

#include <QApplication>

namespace triptych::ui {

LessonMenu::LessonMenu(WindowModel& model, Opener& opener, Presentation& presentation, InkLayer& ink,
                       QWidget* window)
    : Menu(window),
      m_model(model),
      m_document(model.document()),
      m_presentation(presentation),
      m_clicker(m_document) {
    entitle(QT_TR_NOOP("Le&sson"));
    QMenu* lessons = addSubmenu(QT_TR_NOOP("Ready-made &lessons"));
    for (const PuzzleKind* kind : puzzleKinds()) {
        add(
            lessons, "lesson-" + kind->id(), [kind] { return kind->title(); }, {},
            [&opener, kind] { opener.openLesson(kind->id()); });
    }
    add("closeLesson", QT_TR_NOOP("&Close the lesson"), {}, [&] { opener.closeLesson(); });
    addSeparator();
    addWriting();
    addSeparator();
    addGiving();
    addTools(ink);
    // A clicker must also work while the teacher's screen is the active window.
    for (const char* name : {"goOn", "goBack", "jumpToScene", "blankScreen", "swapScreens", "present"}) {
        presentation.teacherScreen().addAction(action(name));
    }
    connect(&m_document, &Document::lessonChanged, this, &LessonMenu::follow);
    follow();
}

void LessonMenu::addGiving() {
    add("present", QT_TR_NOOP("&Present"), Qt::Key_F11,
        [this] { m_presentation.setPresenting(!m_model.appearance().isPresenting()); });
    add("startLesson", QT_TR_NOOP("Present the lesson from its &start"), Qt::SHIFT | Qt::Key_F11,
        [this] { m_presentation.presentLesson(); });
    add("goOn", QT_TR_NOOP("Go &on"), Qt::Key_PageDown, [this] {
        const bool isDoublePress =
            m_sinceLastPress.isValid() && m_sinceLastPress.elapsed() < QApplication::doubleClickInterval();
        m_sinceLastPress.start();
        m_presentation.isBlank() ? m_presentation.setBlank(false) : m_clicker.goOn(isDoublePress);
    });
    add("goBack", QT_TR_NOOP("Go &back"), Qt::Key_PageUp,
        [this] { m_presentation.isBlank() ? m_presentation.setBlank(false) : m_clicker.goBack(); });
    add("jumpToScene", QT_TR_NOOP("&Jump to a scene…"), Qt::CTRL | Qt::Key_J, [this] { chooseScene(); });
}

void LessonMenu::addTools(InkLayer& ink) {
    QMenu* tools = addSubmenu(QT_TR_NOOP("&While presenting"));
    const auto addTool = [&](const QString& name, const char* text, const QKeySequence& keys,
                             InkLayer::Tool tool) {
        QAction* choice = add(tools, name, translated(text), keys, [&ink, tool] {
            ink.setTool(ink.tool() == tool ? InkLayer::Tool::None : tool);
        });
        choice->setCheckable(true);
        connect(&ink, &InkLayer::changed, choice,
                [&ink, choice, tool] { choice->setChecked(ink.tool() == tool); });
    };
    addTool("pen", QT_TR_NOOP("&Pen"), Qt::CTRL | Qt::Key_P, InkLayer::Tool::Pen);
    addTool("pointer", QT_TR_NOOP("P&ointer"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, InkLayer::Tool::Pointer);
    add(tools, "eraseInk", translated(QT_TR_NOOP("&Erase the ink")), Qt::CTRL | Qt::Key_E,
        [&ink] { ink.erase(); });
    add(tools, "blankScreen", translated(QT_TR_NOOP("&Blank screen")), Qt::CTRL | Qt::Key_B,
        [this] { m_presentation.setBlank(!m_presentation.isBlank()); });
    add(tools, "showTeacherScreen", translated(QT_TR_NOOP("&Teacher's screen")), {}, [this] {
        m_presentation.teacherScreen().show();
        m_presentation.teacherScreen().raise();
    });
    add(tools, "swapScreens", translated(QT_TR_NOOP("&Swap the two screens")), Qt::CTRL | Qt::Key_F11,
        [this] { m_presentation.swapScreens(); });
}

void LessonMenu::addWriting() {
    const auto announcingScene = [this](const std::function<void()>& addIt) {
        return [this, addIt] {
            addIt();
            emit sceneAdded();
        };
    };
    QAction* board = add("addScene", QT_TR_NOOP("&Add this to the lesson"), Qt::CTRL | Qt::Key_L,
                         announcingScene([this] { addSceneOnShow(m_document); }));
    QMenu* scene = addSubmenu(QT_TR_NOOP("Sce&ne"));
    add(scene, "addTextScene", translated(QT_TR_NOOP("Add a &title or text")), {},
        announcingScene([this] { addScene(m_document, {}); }));
    add(scene, "addCodeScene", translated(QT_TR_NOOP("Add a &code listing")), {},
        announcingScene([this] { addScene(m_document, newCodeScene()); }));
    scene->addSeparator();
    add(scene, "updateScene", translated(QT_TR_NOOP("&Update the scene")), Qt::CTRL | Qt::Key_U,
        [this] { updateScene(m_document); });
    add(scene, "duplicateScene", translated(QT_TR_NOOP("Du&plicate")), {},
        [this] { duplicateScene(m_document); });
    add(scene, "sceneEarlier", translated(QT_TR_NOOP("Move &earlier")), Qt::CTRL | Qt::Key_Up,
        [this] { moveScene(m_document, m_document.lessonPlace() - 1); });
    add(scene, "sceneLater", translated(QT_TR_NOOP("Move &later")), Qt::CTRL | Qt::Key_Down,
        [this] { moveScene(m_document, m_document.lessonPlace() + 1); });
    add(scene, "removeScene", translated(QT_TR_NOOP("&Delete")), {}, [this] { removeScene(m_document); });
    m_sceneActions = QList{board} + scene->actions();
}

LessonScene LessonMenu::newCodeScene() const {
    const Session& session = m_document.session();
    const CodeTrace* trace = session.view().code.get();
    if (!trace || m_document.cardOnShow()) {
        return {.code = SceneCode{.language = preferredCodeLanguage()}};
    }
    return {.code = SceneCode{.puzzle = session.kind().id(),
                              .excerpt = trace->excerpt(),
                              .litMarkers = {positionAt(*trace, session.moment()).marker}}};
}

void LessonMenu::chooseScene() {
    constexpr int widestInLetters = 60;
    QWidget* window = QApplication::activeWindow() ? QApplication::activeWindow() : parentWidget();
    auto* menu = new QMenu(window);
    menu->setObjectName("sceneJump");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int place = 0; place < std::ssize(m_document.lesson()); ++place) {
        QString name = fontMetrics().elidedText(m_document.lesson()[place].name(), Qt::ElideRight,
                                                widestInLetters * fontMetrics().averageCharWidth());
        menu->addAction(QString::number(place + 1) + ". " + name.replace(u'&', "&&"), this, [this, place] {
            if (place < std::ssize(m_document.lesson())) {
                m_document.showLessonScene(place);
            }
        });
    }
    menu->popup(window->geometry().center() - QRect({}, menu->sizeHint()).center());
    menu->setActiveAction(menu->actions().value(m_document.lessonPlace()));
}

void LessonMenu::follow() {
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
