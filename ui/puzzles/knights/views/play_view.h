#pragma once

#include "ui/common/collect.h"
#include "ui/puzzles/knights/paint/play_painter.h"
#include "ui/puzzles/knights/views/board_view.h"
#include "ui/puzzles/knights/words.h"

/// The parts of a view whose steps are the moves of a timeline. Its model has `timeline()`, and
/// `gathering()`, which is null unless the timeline plays one.
namespace triptych::ui::knights {

template <typename Model>
class PlayNarration : public NarrationOf<Model> {
public:
    [[nodiscard]] StepNumber length() const override { return timeline().length(); }
    [[nodiscard]] QString sentence(StepNumber step) const override {
        return step == 0 ? opening()
                         : Words::sentence(timeline(), static_cast<int>(step), this->model().gathering());
    }
    [[nodiscard]] QString stepLabel(StepNumber step) const override {
        return Words::label(timeline().moveAt(static_cast<int>(step) - 1));
    }
    [[nodiscard]] std::vector<StepNumber> chapterStarts() const override {
        return collect<std::vector<StepNumber>>(timeline().legs(), &Leg::firstStep);
    }
    [[nodiscard]] QString chapterTitle(int chapter) const override {
        return Words::title(timeline(), timeline().legs()[chapter]);
    }

protected:
    /// The sentence of step 0.
    [[nodiscard]] virtual QString opening() const = 0;
    [[nodiscard]] const Timeline& timeline() const { return this->model().timeline(); }
};

template <typename Model>
class PlayPainter : public ChessPainter<Model> {
protected:
    void paintStill(const BoardPainter& board, int step) const override {
        paintPlaySettled(board, this->model().timeline(), this->model().gathering(), step);
    }
    void paintInMotion(const BoardPainter& board, Moment moment) const override {
        paintPlayMoving(board, this->model().timeline(), moment);
    }
};

} // namespace triptych::ui::knights
