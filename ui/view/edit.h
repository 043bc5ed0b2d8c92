#pragma once

#include "core/common/step_number.h"
#include "ui/paint/theme.h"
#include "ui/view/changes.h"
#include "ui/view/job.h"

#include <QString>

#include <optional>

namespace triptych::ui {

class PuzzleState;
using StatePointer = std::shared_ptr<const PuzzleState>;

/// Stands for the end of a timeline, however long.
inline constexpr StepNumber lastStep = absl::Int128Max();

/// A hint, a refusal or praise. It replaces the step's sentence until the person next edits or steps.
struct Announcement {
    QString text;
    Tone tone = Tone::Plain;
};

/// What a view asks for in reply to input. Only `Session::apply` carries it out, in the order of these
/// members. Whatever is left out stays as it is.
struct Edit {
    /// A different board is solved afresh, and its timeline opens at the view's opening step.
    StatePointer state{};
    /// Names the undo step. An edit without a name, such as a change of settings, cannot be undone.
    QString name{};
    /// Solves again, starting from the state's present solution.
    bool solveAgain = false;
    /// The id of a view to show.
    QString view{};
    /// What the view changed in its own model.
    Changes changes{};
    std::optional<StepNumber> seekTo{};
    /// Animates to this step, forwards or backwards, and pauses there.
    std::optional<StepNumber> playTo{};
    /// An empty text brings the sentence back.
    std::optional<Announcement> announcement{};
    QString clipboardText{};
    /// Such as the search for a hint. It goes stale when the person next edits or steps.
    Job job{};
};

[[nodiscard]] inline Edit announcing(QString text, Tone tone = Tone::Plain) {
    return {.announcement = Announcement{std::move(text), tone}};
}

} // namespace triptych::ui
