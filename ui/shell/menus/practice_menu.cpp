#include "ui/shell/levels/level_bar.h"
#include "ui/shell/menus/menu_bar.h"
#include "ui/shell/programs/program_bar.h"
#include "ui/shell/window_model.h"

namespace triptych::ui {

void MenuBar::addPracticeMenu(LevelBar& levels, ProgramBar& programs) {
    QMenu* menu = newMenu(QT_TR_NOOP("P&ractise"));
    QAction* start = add(menu, "solveByHand", QT_TR_NOOP("&Solve it by hand"), {}, [this] {
        m_model.setActivity(Activity::Try);
        m_window->setFocus();
    });
    QAction* takeOver = add(menu, "takeOver", QT_TR_NOOP("&Take over from this step"), Qt::CTRL | Qt::Key_T,
                            [this] { m_model.session().apply(m_model.session().takingOver()); });
    add(menu, "levels", QT_TR_NOOP("&Levels…"), Qt::CTRL | Qt::Key_K, [&levels] { levels.chooseLevel(); });
    menu->addSeparator();
    add(menu, "testProgram", QT_TR_NOOP("Test my &program…"), {}, [&programs] { programs.chooseProgram(); });
    add(menu, "runProgram", QT_TR_NOOP("&Run the test again"), Qt::CTRL | Qt::Key_F9,
        [&programs] { programs.run(); });
    connect(&m_model, &WindowModel::contentChanged, this, [this, start, takeOver] {
        start->setEnabled(m_model.activity() != Activity::Try);
        takeOver->setVisible(m_model.session().canTakeOver());
    });
}

} // namespace triptych::ui
