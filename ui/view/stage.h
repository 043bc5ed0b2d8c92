#pragma once

#include "core/common/error.h"
#include "ui/view/control.h"
#include "ui/view/story.h"
#include "ui/view/surface.h"

namespace triptych::ui {

/// A second picture, which shares the board's room.
struct Figure {
    enum class Place { Right, Below };

    Surface* surface = nullptr;
    Place place = Place::Right;
    /// Its part of the width or height.
    double share = 0.4;

    /// The board's part of `room`, and the figure's.
    [[nodiscard]] std::pair<QRectF, QRectF> split(const QRectF& room) const;
};

/// One view of a puzzle: a story, the board that shows it, and what goes beside the board.
/// It lives while its view is shown, across edits, and must cope with a workbench that has no solution yet.
/// It is never asked about a step beyond `length()`.
class Stage : public Story, public Surface {
public:
    /// Called before first use, and whenever the workbench's puzzle, solution, attempt or answer has changed.
    virtual void refresh() = 0;

    /// Where the transport stands when the view opens, and after an undo.
    [[nodiscard]] virtual StepNumber openingStep() const { return 0; }
    [[nodiscard]] virtual Figure figure() { return {}; }

    /// In place of the workbench's. Predict must give one, or the answer would show.
    [[nodiscard]] virtual std::optional<Headline> headline(StepNumber /*step*/) const { return {}; }
    /// Read at every step, like the controls, so both must be cheap.
    [[nodiscard]] virtual std::vector<Readout> readouts(StepNumber /*step*/) const { return {}; }
    [[nodiscard]] virtual Controls controls() { return {}; }
    /// For Review: where the student's text has its first fault.
    [[nodiscard]] virtual TextPlace faultInAnswer() const { return {}; }
};

} // namespace triptych::ui
