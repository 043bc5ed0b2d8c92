#include "ui/view/try_input.h"

namespace triptych::ui {

Controls TryControls::toControls() const {
    return {{"hint", tr("Hint"), tr("Show a good next move, and why"), hint, !finished, Qt::Key_H},
            {"finish", finishName(), tr("Play the rest in the best way"), finish, !finished, Qt::Key_F},
            {"afresh", afreshName(), tr("Clear the attempt; Undo brings it back"), afresh, true, Qt::Key_A},
            {"assistance", tr("Assistance"),
             tr("Show what gives the game away: the moves remaining, wasted moves, dead ends and the output"),
             assistance}};
}

} // namespace triptych::ui
