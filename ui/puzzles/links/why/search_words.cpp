#include "ui/puzzles/links/why/search_words.h"

#include "ui/common/wording/numbers.h"
#include "ui/puzzles/links/words.h"

namespace triptych::ui::links {

QString SearchWords::sentence(const SearchEvent& event, const Palette& palette) {
    using enum SearchEventKind;
    const QString& pair = palette.labelOf(event.half.pair);
    const QString cell = Words::cell(event.cell);
    switch (event.kind) {
    case Forced:
        return tr("Forced move: %1 can only go to %2.").arg(pair, cell);
    case Guess:
        return tr("Guess %3 of %4: %1 tries %2.").arg(pair, cell).arg(event.choice).arg(event.ways);
    case DeadEnd:
        return tr("Dead end: no path could both enter and leave %1.").arg(cell);
    case Stranded:
        return tr("Stranded pair: no empty cells connect the two tips of %1.").arg(pair);
    case Unreachable:
        return tr("Unreachable region: no pair could both enter and leave the marked cells.");
    case Stuck:
        return tr("Stuck: the tip of %1 at %2 has nowhere to go.").arg(pair, cell);
    case CellsLeft:
        return tr("Every pair is joined, but the marked cells are empty, so this is no full cover.");
    case Undo:
        return (event.choice < event.ways ? tr("Undo: %1 leaves %2, and will try its next way.")
                                          : tr("Undo: %1 leaves %2, and has no other way to try."))
            .arg(pair, cell);
    case Solved:
        return tr("Solved: every pair is joined and every cell is covered.");
    case Exhausted:
        break;
    }
    return tr("Everything has been tried, which proves that the board has no full cover.");
}

QString SearchWords::label(const SearchEvent& event, const Palette& palette) {
    using enum SearchEventKind;
    const QString& pair = palette.labelOf(event.half.pair);
    const QString cell = Words::briefly(event.cell);
    switch (event.kind) {
    case Forced:
        return tr("Forced: %1 to %2").arg(pair, cell);
    case Guess:
        return tr("Guess: %1 to %2").arg(pair, cell);
    case DeadEnd:
        return tr("Dead end at %1").arg(cell);
    case Stranded:
        return tr("%1 is stranded").arg(pair);
    case Unreachable:
        return tr("Unreachable region");
    case Stuck:
        return tr("%1 is stuck").arg(pair);
    case CellsLeft:
        return tr("Cells left empty");
    case Undo:
        return tr("Undo: %1 from %2").arg(pair, cell);
    case Solved:
        return tr("Solved");
    case Exhausted:
        break;
    }
    return tr("No full cover");
}

Headline SearchWords::headline(const Backtracking& search) {
    const QString nodes = formatCount(search.nodes());
    const QString shown =
        search.isWhole()
            ? QString()
            : tr("Too long to show whole: these are its first %1 steps.").arg(formatCount(search.length()));
    switch (search.outcome()) {
    case Outcome::Solved:
        return {tr("Solved in %1 node(s)", nullptr, search.nodes()).arg(nodes), shown};
    case Outcome::Impossible:
        return {tr("No full cover: %1 node(s)", nullptr, search.nodes()).arg(nodes), shown};
    default:
        return {tr("Unfinished at %1 node(s)", nullptr, search.nodes()).arg(nodes), shown};
    }
}

QString SearchWords::nameOf(PruningRules rules) {
    if (rules.deadEnds && rules.strandedPairs) {
        return rules.unreachableRegions ? tr("All three rules") : tr("No region rule");
    }
    if (rules.deadEnds) {
        return rules.unreachableRegions ? tr("No stranded rule") : tr("Dead-end rule alone");
    }
    if (rules.strandedPairs) {
        return rules.unreachableRegions ? tr("No dead-end rule") : tr("Stranded rule alone");
    }
    return rules.unreachableRegions ? tr("Region rule alone") : tr("No rules at all");
}

} // namespace triptych::ui::links
