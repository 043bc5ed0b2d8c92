#include "ui/view/move_tally.h"

#include "ui/common/wording/numbers.h"
#include "ui/common/wording/tr.h"

namespace triptych::ui {

Finish MoveTally::finish() const {
    if (stillNeeded != StepNumber(0)) {
        return Finish::NotYet;
    }
    return made == optimum ? Finish::Best : Finish::Done;
}

std::vector<Readout> tallyReadouts(const MoveTally& tally, bool assisted) {
    std::vector<Readout> readouts{{Tr::tr("Moves made"), formatCountBriefly(tally.made)}};
    if (assisted && tally.stillNeeded) {
        const StepNumber wasted = tally.made + *tally.stillNeeded - tally.optimum;
        readouts.push_back({Tr::tr("Still needed"), formatCountBriefly(*tally.stillNeeded)});
        readouts.push_back(
            {Tr::tr("Wasted"), formatCountBriefly(wasted), wasted > 0 ? Tone::Warning : Tone::Plain});
    } else if (assisted) {
        readouts.push_back({Tr::tr("Still needed"), QStringLiteral("–")});
    }
    return readouts;
}

Headline tallyHeadline(const MoveTally& tally) {
    if (tally.finish() == Finish::NotYet) {
        return {Tr::tr("Your turn")};
    }
    const QString title =
        Tr::tr("Done in %1 move(s)", nullptr, pluralOf(tally.made)).arg(formatCountBriefly(tally.made));
    if (tally.made <= tally.optimum) {
        return {title, Tr::tr("That is the fewest possible. Well done!"), Tone::Good};
    }
    return {title, Tr::tr("The fewest possible is %1, so you took %2 more.")
                       .arg(formatCount(tally.optimum), formatCount(tally.made - tally.optimum))};
}

QString describeCost(StepNumber neededBefore, StepNumber neededAfter) {
    const StepNumber cost = neededAfter + 1 - neededBefore;
    if (cost <= 0) {
        return Tr::tr("A best move.");
    }
    return Tr::tr("That costs %1 extra move(s).", nullptr, pluralOf(cost)).arg(formatCount(cost));
}

} // namespace triptych::ui
