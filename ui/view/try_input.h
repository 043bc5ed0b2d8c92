#pragma once

#include "ui/view/puzzle_view.h"

#include <QCoreApplication>

namespace triptych::ui {

/// The words and the layout of Try's controls.
struct TryControls {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::TryControls)

public:
    Button hint;
    Button finish;
    Button afresh;
    bool finished = false;
    Toggle assistance{};

    [[nodiscard]] Controls toControls() const;
    [[nodiscard]] static QString finishName() { return tr("Finish from here"); }
    [[nodiscard]] static QString afreshName() { return tr("Start afresh"); }
    [[nodiscard]] static Announcement lookingAhead() { return {tr("Looking ahead…")}; }
    [[nodiscard]] static Announcement nothingBetter() {
        return {tr("The solver has nothing better to offer.")};
    }
};

/// How a move reaches the board.
enum class Landing {
    /// The person carried or drew it there.
    Instant,
    Animated
};

/// Try, for every puzzle: making a move at any step, hints, finishing, and the switch for assistance.
/// A puzzle derives from this to read its own gestures into `play`. `Rules` has:
///
///     using Advice = ...;
///     /// The best way on after `step` moves of the attempt. Runs on another thread.
///     static Advice advise(const State& state, Step step, const std::stop_token& stop);
///     /// Appends the advised moves, if there are any.
///     static void follow(Line& line, const Advice& advice);
template <typename Model, typename Rules>
class TryInput : public InputOf<Model> {
public:
    using State = typename Model::State;
    using Step = typename decltype(State::attempt)::Step;
    using Advice = typename Rules::Advice;

    [[nodiscard]] Controls controls(Moment moment) override {
        const auto step = static_cast<Step>(moment.shownStep());
        TryControls row{.hint = {[this, step] { return askForHint(step); }, true},
                        .finish = {[this, step] { return ask(step, Rules::advise, &TryInput::finish); }},
                        .afresh = {[this] { return startAfresh(); }},
                        .finished = isFinished(step),
                        .assistance = {this->state().assisted, [this](bool on) { return setAssisted(on); }}};
        return row.toControls();
    }

protected:
    [[nodiscard]] virtual bool isFinished(Step step) const = 0;
    /// What a press of Hint does.
    [[nodiscard]] virtual Edit askForHint(Step step) { return ask(step, Rules::advise, &TryInput::showHint); }
    /// Puts the hint in the model, for the painter, and announces it.
    [[nodiscard]] virtual Edit showHint(Step step, const Advice& advice) = 0;

    /// The edit that goes on from `step` with the legal moves that `append(Line&)` adds.
    template <typename Append>
    [[nodiscard]] Edit play(Step step, Append append, const QString& name, Landing landing) const {
        Step end = step;
        Edit edit{this->state().with([&](State& next) {
                      next.attempt = next.attempt.continued(step, [&](auto& line) {
                          append(line);
                          end = line.length();
                      });
                  }),
                  name};
        edit.seekTo = landing == Landing::Animated ? step : end;
        edit.playTo = end;
        return edit;
    }

    /// The edit that runs `advise` on another thread, and then passes its advice to the member function
    /// `use`.
    template <typename Advise, typename Input>
    [[nodiscard]] Edit ask(Step step, Advise advise, Edit (Input::*use)(Step, const Advice&)) {
        this->cancelGesture();
        const auto search = [asked = this->model().sharedState(), step, advise](const std::stop_token& stop) {
            return advise(*asked, step, stop);
        };
        const auto deliver = [input = static_cast<Input*>(this), step, use](const Advice& advice) {
            Edit edit = (input->*use)(step, advice);
            edit.changes |= Change::MovingLayer;
            return edit;
        };
        return {.changes = Change::MovingLayer,
                .seekTo = step,
                .announcement = TryControls::lookingAhead(),
                .job = inBackground(search, deliver)};
    }

private:
    [[nodiscard]] Edit finish(Step step, const Advice& advice) {
        const Edit edit = play(
            step, [&](auto& line) { Rules::follow(line, advice); }, TryControls::finishName(),
            Landing::Animated);
        return edit.playTo == StepNumber(step) ? Edit{.announcement = TryControls::nothingBetter()} : edit;
    }

    [[nodiscard]] Edit startAfresh() const {
        if (this->state().attempt.line().length() == 0) {
            return {};
        }
        return {this->state().followingSolution(0), TryControls::afreshName()};
    }

    [[nodiscard]] Edit setAssisted(bool on) const {
        return {this->state().with([on](State& next) { next.assisted = on; })};
    }
};

} // namespace triptych::ui
