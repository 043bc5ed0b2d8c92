#pragma once

#include "ui/common/files/file_result.h"
#include "ui/view/puzzle_kind.h"

namespace triptych::ui {

/// All that is needed to show one puzzle as it was. Files, lessons, undo and exports are made of these.
/// It is a value, and cheap to copy.
struct Snapshot {
    const PuzzleKind* kind = nullptr;
    StatePointer state;
    /// Empty for the puzzle's first view.
    QString view{};
    /// `openingStep` leaves the choice to the view.
    StepNumber step = 0;

    static constexpr StepNumber openingStep = -1;

    /// `view`, or the id that an empty one stands for.
    [[nodiscard]] QString viewId() const;
    /// The same puzzle, with a student's answer to it, in the Review view.
    [[nodiscard]] Snapshot reviewing(const StudentAnswer& answer) const;

    friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

/// Checks everything and solves nothing slow. A failure is the cause, in words.
[[nodiscard]] FileResult<Snapshot> readSnapshot(const QString& puzzle, const SavedState& saved,
                                                const QString& view = {});
/// For an input that the puzzle itself wrote, which therefore can be read.
[[nodiscard]] Snapshot snapshotOf(const PuzzleKind& kind, const QString& input, const QString& view = {});
[[nodiscard]] Snapshot snapshotOf(const PuzzleKind& kind, const Example& example);

/// The id of the puzzle's first view in that mode.
[[nodiscard]] QString firstViewOf(const PuzzleKind& kind, Mode mode);

} // namespace triptych::ui
