#include "ui/view/try_input.h"

#include "ui/common/wording/numbers.h"

namespace triptych::ui {

Controls TryControls::toControls() const {
    Controls controls{
        {"hint", tr("Hint"), tr("Show a good next move, and why"), hint, !finished, Qt::Key_H},
        {"finish", finishName(), tr("Play the rest in the best way"), finish, !finished, Qt::Key_F},
        {"afresh", afreshName(), tr("Clear the attempt; Undo brings it back"), afresh, true, Qt::Key_A}};
    if (forks.size() > 1) {
        QStringList lines{tr("Main line")};
        for (std::size_t branch = 1; branch < forks.size(); ++branch) {
            lines += tr("Variation %1, from step %2").arg(branch).arg(formatCountBriefly(forks[branch] + 1));
        }
        controls.push_back({"variation", tr("Line"), tr("A move made at an earlier step starts a variation"),
                            Choice{lines, selected, select}});
    }
    return controls;
}

QString TryControls::finishName() {
    return tr("Finish from here");
}

QString TryControls::afreshName() {
    return tr("Start afresh");
}

Announcement TryControls::lookingAhead() {
    return {tr("Looking ahead…")};
}

Announcement TryControls::nothingBetter() {
    return {tr("The solver has nothing better to offer.")};
}

} // namespace triptych::ui
