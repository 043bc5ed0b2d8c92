#pragma once

#include "ui/view/puzzle_state.h"

namespace triptych::ui {

/// The parts of a state that differ from the one before. In a view that has just opened, all do.
struct StateChanges {
    bool board = true;
    bool solution = true;
    bool attempt = true;
    bool settings = true;
    bool answer = true;
};

/// The data that a view's parts share: the state, what is derived from it, and what the person is holding
/// or pointing at. It lives while its view is shown, and must cope with a state that has no solution yet.
class ViewModel {
public:
    virtual ~ViewModel() = default;

    /// Returns the job that derives whatever is slow to compute, or none. A job goes stale when another is
    /// returned, when the board changes, and with the view.
    [[nodiscard]] virtual Job setState(const StatePointer& state) = 0;
};

template <typename PuzzleStateType>
class BasicViewModel : public ViewModel {
public:
    using State = PuzzleStateType;

    [[nodiscard]] const State& state() const { return *m_state; }
    /// For a job to own.
    [[nodiscard]] const std::shared_ptr<const State>& sharedState() const { return m_state; }

    [[nodiscard]] Job setState(const StatePointer& next) final {
        const auto before = std::exchange(m_state, std::static_pointer_cast<const State>(next));
        if (!before || !m_state->hasBoardOf(*before)) {
            return refresh({});
        }
        return refresh({.board = false,
                        .solution = m_state->solution != before->solution,
                        .attempt = m_state->attempt != before->attempt,
                        .settings = m_state->settings != before->settings,
                        .answer = m_state->answer != before->answer});
    }

protected:
    /// Brings the derived data up to date with `state()`.
    [[nodiscard]] virtual Job refresh(StateChanges /*changes*/) { return {}; }

private:
    std::shared_ptr<const State> m_state;
};

} // namespace triptych::ui
