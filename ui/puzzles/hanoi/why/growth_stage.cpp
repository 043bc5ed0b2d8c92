#include "ui/puzzles/hanoi/why/growth_stage.h"

#include "ui/puzzles/hanoi/why/durations.h"
#include "ui/puzzles/hanoi/words.h"
#include "ui/common/wording/numbers.h"

namespace triptych::ui::hanoi {

QString GrowthStage::sentence(StepNumber step) const {
    if (step == 0) {
        return tr("Add the disks one by one, from the smallest, and count the moves each time.");
    }
    const auto disks = static_cast<int>(step);
    const StepNumber moves = m_chart->movesFor(disks);
    const StepNumber ages = Durations::agesOfTheUniverse(moves);
    const auto told = [&](const QString& sentence) {
        return sentence.arg(Words::disks(disks), Words::moves(moves), Durations::describe(moves));
    };
    if (ages < 2) {
        return told(tr("With %1 it takes %2. At a move a second, that is %3."));
    }
    return told(tr("With %1 it takes %2. At a move a second, that is %3: %4 times the age of the universe."))
        .arg(formatCountBriefly(ages));
}

QString GrowthStage::stepLabel(StepNumber step) const {
    const auto disks = static_cast<int>(step);
    return Words::disks(disks) + ": " + Words::moves(m_chart->movesFor(disks));
}

QStringList GrowthStage::pseudocode() const {
    return {tr("for n = 1, 2, 3, …:"), "  " + tr("plot f(n, start, goal)")};
}

Furniture::Options GrowthStage::furnitureOptions() const {
    // The chart names the colours itself, and leaves no room for the picture of a scattered goal.
    return {.shape = workbench().pegShape(),
            .marksEnds = pegOfTower(puzzle().goal).has_value(),
            .legend = Furniture::Legend::None};
}

void GrowthStage::paintDisks(const DiskPainter& disks, Moment moment) const {
    const Position& start = puzzle().start;
    disks.drawPosition({start.begin(), start.begin() + static_cast<int>(moment.shownStep())});
}

} // namespace triptych::ui::hanoi
