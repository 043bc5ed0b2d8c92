#pragma once

#include "ui/puzzles/links/views/board_view.h"

namespace triptych::ui::links {

struct EventWords {
    /// For the step list.
    QString label;
    QString sentence;
};

/// The model of a view whose steps are the events of an algorithm's recorded run.
template <typename Run>
class EventModel : public BoardModel {
public:
    /// Null until the algorithm has run.
    std::shared_ptr<const Run> run;

    [[nodiscard]] int stepCount() const final { return run ? run->length() : 0; }
    [[nodiscard]] const auto& eventOf(StepNumber step) const {
        return run->eventAt(static_cast<int>(step) - 1);
    }

protected:
    /// Drops the run, and returns the job that makes the new board's with `compute(puzzle, stop)`.
    template <typename Compute>
    [[nodiscard]] Job runAgain(Compute compute) {
        run.reset();
        if (!state().isPlayable()) {
            return {};
        }
        return inBackground(std::bind_front(compute, puzzle()), [this](Run done) {
            run = std::make_shared<const Run>(std::move(done));
            return picturesChanged();
        });
    }
};

} // namespace triptych::ui::links
