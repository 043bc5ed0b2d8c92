#include "ui/puzzles/links/why/search_words.h"

#include "ui/common/wording/numbers.h"
#include "ui/puzzles/links/words.h"

namespace triptych::ui::links {

EventWords SearchWords::of(const SearchEvent& event, const Palette& palette) {
    using enum SearchEventKind;
    const QString& pair = palette.labelOf(event.half.pair);
    const QString cell = Words::cell(event.cell);
    const QString place = Words::briefly(event.cell);
    switch (event.kind) {
    case Forced:
        return {tr("Forced: %1 to %2").arg(pair, place),
                tr("Forced move: %1 can only go to %2.").arg(pair, cell)};
    case Guess:
        return {tr("Guess: %1 to %2").arg(pair, place),
                tr("Guess %3 of %4: %1 tries %2.").arg(pair, cell).arg(event.choice).arg(event.ways)};
    case DeadEnd:
        return {
            tr("Dead end at %1").arg(place),
            tr("Dead end: %1 has fewer than two exits, so no path could both enter and leave it.").arg(cell)};
    case Stranded:
        return {tr("%1 is stranded").arg(pair),
                tr("Stranded pair: no region of empty cells touches both tips of %1.").arg(pair)};
    case Unreachable:
        return {
            tr("Unreachable region"),
            tr("Unreachable region: no pair touches the marked cells with both its tips, so none could cover them.")};
    case Stuck:
        return {tr("%1 is stuck").arg(pair),
                tr("Stuck: the tip of %1 at %2 has nowhere to go.").arg(pair, cell)};
    case CellsLeft:
        return {tr("Cells left empty"),
                tr("Every pair is joined, but the marked cells are empty, so this is no full cover.")};
    case Undo:
        return {tr("Undo: %1 from %2").arg(pair, place),
                (event.choice < event.ways ? tr("Undo: %1 leaves %2, and will try its next way.")
                                           : tr("Undo: %1 leaves %2, and has no other way to try."))
                    .arg(pair, cell)};
    case Solved:
        return {tr("Solved"), tr("Solved: every pair is joined and every cell is covered.")};
    case Exhausted:
        break;
    }
    return {tr("No full cover"),
            tr("Everything has been tried, which proves that the board has no full cover.")};
}

QString SearchWords::verdict(SearchEventKind kind) {
    using enum SearchEventKind;
    switch (kind) {
    case DeadEnd:
        return tr("dead end");
    case Stranded:
        return tr("stranded");
    case Unreachable:
        return tr("unreachable");
    case Stuck:
        return tr("stuck");
    case CellsLeft:
        return tr("cells left");
    default:
        return tr("solved");
    }
}

QString SearchWords::result(const Backtracking& search) {
    QString text = tr("The search is still unfinished after %1 node(s).", nullptr, search.nodes());
    if (search.outcome() == Outcome::Solved) {
        text = tr("The search finds a full cover in %1 node(s).", nullptr, search.nodes());
    } else if (search.outcome() == Outcome::Impossible) {
        text = tr("The search rules out a full cover in %1 node(s).", nullptr, search.nodes());
    }
    text = text.arg(formatCount(search.nodes()));
    return search.isWhole()
               ? text
               : text + u' ' + tr("Only its first %1 steps are shown.").arg(formatCount(search.length()));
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
