#pragma once

#include "ui/paint/canvas.h"
#include "ui/view/job.h"

#include <QString>

namespace triptych::ui {

/// What a workbench and its stages may ask of the program around them.
class Host {
public:
    virtual ~Host() = default;

    [[nodiscard]] virtual Moment moment() const = 0;
    virtual void seek(StepNumber step) = 0;
    /// Animates from the present moment, forwards or backwards, and pauses there.
    virtual void playTo(StepNumber step) = 0;
    /// Takes effect after the present event, since it destroys the calling stage.
    virtual void showView(const QString& id) = 0;

    /// The person changed the workbench's puzzle or attempt. Records an undo step with this name (one a
    /// drag), solves again if the puzzle differs, and refreshes the stage.
    virtual void edited(const QString& description) = 0;
    /// Something else changed: the story, the controls and both layers are read again.
    virtual void changed() = 0;
    /// Only the moving layer changed.
    virtual void repaint() = 0;

    /// Shows a hint, a refusal or praise in place of the sentence, until the next edit or use of the
    /// transport; so call it after `edited`. An empty text brings the sentence back.
    virtual void announce(const QString& text, Tone tone) = 0;
    virtual void copyToClipboard(const QString& text) = 0;

    /// Goes stale when the puzzle changes or another solve starts. The stage is refreshed after each
    /// delivery.
    virtual void runSolve(Job job) = 0;
    /// For hints and traces. Goes stale on any edit, with its stage, or when another starts.
    /// Each delivery counts as `changed()`.
    virtual void runForStage(Job job) = 0;
    [[nodiscard]] virtual bool isSolving() const = 0;
};

} // namespace triptych::ui
