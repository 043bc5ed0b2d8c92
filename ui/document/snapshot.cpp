#include "ui/document/snapshot.h"

#include "ui/common/files/reading.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/tr.h"
#include "ui/puzzles/registry.h"

#include <algorithm>

namespace triptych::ui {

namespace {

QString describeStateFault(const StateFault& fault) {
    if (const auto* error = std::get_if<Error>(&fault)) {
        return describe(*error);
    }
    return std::get<DamagedPart>(fault) == DamagedPart::Solution
               ? Tr::tr("The solution does not fit the puzzle.")
               : Tr::tr("The attempt does not fit the puzzle.");
}

} // namespace

QString Snapshot::viewId() const {
    return view.isEmpty() ? firstViewOf(*kind, Mode::Watch) : view;
}

Snapshot Snapshot::reviewing(const StudentAnswer& answer) const {
    const std::shared_ptr<PuzzleState> answered = state->clone();
    answered->answer = answer;
    return {kind, answered, firstViewOf(*kind, Mode::Review), openingStep};
}

FileResult<Snapshot> readSnapshot(const QString& puzzle, const SavedState& saved, const QString& view) {
    constexpr int longestQuote = 40;
    const PuzzleKind* kind = puzzleKind(puzzle);
    if (!kind) {
        return tl::unexpected(Tr::tr("There is no puzzle called “%1”.").arg(puzzle.left(longestQuote)));
    }
    if (!view.isEmpty() && std::ranges::count(kind->views(), view, &ViewInfo::id) == 0) {
        return tl::unexpected(Tr::tr("This puzzle has no view called “%1”.").arg(view.left(longestQuote)));
    }
    return kind->read(saved)
        .map([&](const StatePointer& state) { return Snapshot{kind, state, view}; })
        .map_error(describeStateFault);
}

Snapshot snapshotOf(const PuzzleKind& kind, const QString& input, const QString& view) {
    return {&kind, kind.read({input}).value(), view};
}

Snapshot snapshotOf(const PuzzleKind& kind, const Example& example) {
    return snapshotOf(kind, QString::fromStdString(readFile(example.path).value()));
}

QString firstViewOf(const PuzzleKind& kind, Mode mode) {
    const std::vector<ViewInfo> views = kind.views();
    return std::ranges::find(views, mode, &ViewInfo::mode)->id;
}

} // namespace triptych::ui
