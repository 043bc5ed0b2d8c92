#include "ui/shell/menus/practice_menu.h"

#include "ui/shell/levels/level_bar.h"
#include "ui/shell/programs/program_bar.h"
#include "ui/shell/window_model.h"

namespace triptych::ui {

PracticeMenu::PracticeMenu(WindowModel& model, LevelBar& levels, ProgramBar& programs, QWidget* window)
    : Menu(window) {
    entitle(QT_TR_NOOP("P&ractise"));
    QAction* start = add("solveByHand", QT_TR_NOOP("&Solve it by hand"), {}, [&model, window] {
        model.setActivity(Activity::Try);
        window->setFocus();
    });
    QAction* takeOver = add("takeOver", QT_TR_NOOP("&Take over from this step"), Qt::CTRL | Qt::Key_T,
                            [&model] { model.session().apply(model.session().takingOver()); });
    add("levels", QT_TR_NOOP("&Levels…"), Qt::CTRL | Qt::Key_K, [&levels] { levels.chooseLevel(); });
    addSeparator();
    add("testProgram", QT_TR_NOOP("Test my &program…"), {}, [&programs] { programs.chooseProgram(); });
    add("runProgram", QT_TR_NOOP("&Run the test again"), Qt::CTRL | Qt::Key_F9,
        [&programs] { programs.run(); });
    connect(&model, &WindowModel::contentChanged, this, [&model, start, takeOver] {
        start->setEnabled(model.activity() != Activity::Try);
        takeOver->setVisible(model.session().canTakeOver());
    });
}

} // namespace triptych::ui
