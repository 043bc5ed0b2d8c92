#pragma once

#include "core/common/step_number.h"
#include "ui/view/control.h"

#include <QCoreApplication>

#include <optional>

namespace triptych::ui {

class Host;

/// The class's guess at a number of moves, for a Predict stage whose step 0 asks and whose step 1 reveals.
class CountGuess {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::CountGuess)

public:
    explicit CountGuess(Host& host) : m_host(host) {}

    void clear() { m_guess.reset(); }

    /// The field for the guess, and Reveal.
    [[nodiscard]] Controls controls();
    /// The question at step 0; after it, the number and how near the guess was.
    [[nodiscard]] Headline headline(StepNumber step, StepNumber fewest) const;

private:
    void commit(const QString& text);

    Host& m_host;
    std::optional<StepNumber> m_guess;
};

/// The button that moves a Predict stage from a question to its answer, the next step.
[[nodiscard]] Control revealButton(Host& host, bool enabled);

} // namespace triptych::ui
