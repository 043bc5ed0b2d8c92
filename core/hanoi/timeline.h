#pragma once

#include "core/common/step_number.h"
#include "core/hanoi/plan.h"

#include <vector>

namespace triptych::hanoi {

/// A task, and its place in the solution.
struct Call {
    Task task;
    /// How many moves come before it.
    StepNumber first = 0;
    StepNumber length = 0;

    [[nodiscard]] StepNumber end() const { return first + length; }
    [[nodiscard]] bool contains(StepNumber step) const { return step >= first && step < end(); }

    friend bool operator==(const Call&, const Call&) = default;
};

/// The shortest way between two positions. Moves are computed on demand, never stored.
class Timeline {
public:
    explicit Timeline(Puzzle puzzle);

    [[nodiscard]] const Plan& plan() const { return m_plan; }
    [[nodiscard]] const Puzzle& puzzle() const { return m_plan.puzzle(); }

    [[nodiscard]] StepNumber length() const { return m_plan.cost(m_plan.wholeTask()); }
    /// The position after `step` moves, from 0 to `length()`, in O(disks).
    [[nodiscard]] Position stateAt(StepNumber step) const;
    /// The move that leads from `stateAt(step)` to the next position.
    [[nodiscard]] Move moveAt(StepNumber step) const;
    /// Each move of the largest disk that moves at all, and the stretches between them.
    [[nodiscard]] std::vector<Call> chapters() const;

    /// The root of the call tree, which is never built: children are computed when asked for.
    [[nodiscard]] Call wholeCall() const { return {m_plan.wholeTask(), 0, length()}; }
    /// The parts of a call that take at least one move.
    [[nodiscard]] std::vector<Call> childrenOf(const Call& call) const;
    /// The calls under way at move `step`, from the root down to the move itself.
    [[nodiscard]] std::vector<Call> stackAt(StepNumber step) const;
    /// The call of the largest disk that has to move. Larger disks already lie on their goal pegs.
    [[nodiscard]] Call mainCall() const;

private:
    [[nodiscard]] Call childAt(const Call& call, StepNumber step) const;

    Plan m_plan;
};

} // namespace triptych::hanoi
