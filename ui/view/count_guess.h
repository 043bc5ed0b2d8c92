#pragma once

#include "ui/view/puzzle_view.h"

#include <QCoreApplication>

#include <optional>

namespace triptych::ui {

/// The class's guess at a number of moves, for a Predict view whose step 0 asks and whose step 1 reveals.
class CountGuess {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::CountGuess)

public:
    /// The field for the guess, and Reveal.
    [[nodiscard]] Controls controls(Moment moment);
    /// The question at step 0; after it, the number and how near the guess was.
    [[nodiscard]] Headline headline(StepNumber step, StepNumber fewest) const;

private:
    [[nodiscard]] Edit commit(const QString& text);

    std::optional<StepNumber> m_guess;
};

/// Adds the guess to a puzzle's own model. It lasts as long as the board.
template <typename Base>
struct CountQuestion final : Base {
    CountGuess guess;

    Job refresh(StateChanges changes) override {
        if (changes.board) {
            guess = {};
        }
        return Base::refresh(changes);
    }
};

template <typename Model>
struct CountQuestionInput final : InputOf<Model> {
    [[nodiscard]] Controls controls(Moment moment) override { return this->model().guess.controls(moment); }
};

/// The button that moves a Predict view from a question to its answer, the next step.
[[nodiscard]] Control revealButton(Moment moment, bool enabled);

} // namespace triptych::ui
