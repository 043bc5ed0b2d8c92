#pragma once

#include "core/common/step_number.h"

#include <QStringList>

#include <vector>

namespace triptych::ui {

/// A timeline in words, with random access. Steps count from 1; step 0 is the start.
class Story {
public:
    virtual ~Story() = default;

    [[nodiscard]] virtual StepNumber length() const = 0;
    /// One plain sentence on what `step` does; for step 0, on what is about to happen.
    [[nodiscard]] virtual QString sentence(StepNumber step) const = 0;
    /// A few words for the step list, for steps from 1.
    [[nodiscard]] virtual QString stepLabel(StepNumber step) const { return sentence(step); }

    /// How many steps are done when each chapter begins, rising. Read once a change, not once a frame.
    [[nodiscard]] virtual std::vector<StepNumber> chapterStarts() const { return {}; }
    [[nodiscard]] virtual QString chapterTitle(int /*chapter*/) const { return {}; }

    /// At most ten lines of about 36 characters, indented by two spaces a level.
    [[nodiscard]] virtual QStringList pseudocode() const { return {}; }
    /// The line of the pseudocode that `step` carries out, from 0; -1 for none.
    [[nodiscard]] virtual int litLine(StepNumber /*step*/) const { return -1; }
};

} // namespace triptych::ui
