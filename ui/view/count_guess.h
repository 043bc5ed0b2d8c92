#pragma once

#include "ui/paint/canvas.h"
#include "ui/view/control.h"
#include "ui/view/narration.h"

#include <QCoreApplication>

#include <optional>

namespace triptych::ui {

/// The class's guess at a number of moves, for a Predict view whose step 0 asks and whose step 1 reveals.
class CountGuess {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::CountGuess)

public:
    void clear() { m_guess.reset(); }

    /// The field for the guess, and Reveal.
    [[nodiscard]] Controls controls(Moment moment);
    /// The question at step 0; after it, the number and how near the guess was.
    [[nodiscard]] Headline headline(StepNumber step, StepNumber fewest) const;

private:
    [[nodiscard]] Edit commit(const QString& text);

    std::optional<StepNumber> m_guess;
};

/// The button that moves a Predict view from a question to its answer, the next step.
[[nodiscard]] Control revealButton(Moment moment, bool enabled);

} // namespace triptych::ui
