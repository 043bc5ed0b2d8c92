#pragma once

#include "core/hanoi/timeline.h"

#include <array>
#include <optional>
#include <vector>

namespace triptych::hanoi {

/// The recursion as a debugger shows it: a step for each call, each move and each return, counted from 1.
/// A call with nothing to move, such as the base case, runs at the beginning of the step that follows it.
/// Like the moves, the steps are computed on demand.
class Recursion {
public:
    /// A node of the call tree: a call, or a single move.
    struct Frame {
        Call call;
        /// The step that enters the call and the step that returns from it. A move has one step for both.
        StepNumber entry = 0;
        StepNumber exit = 0;
        /// Which part of its caller's `Plan::split` it is.
        int part = 0;

        [[nodiscard]] bool isEmpty() const { return call.length == 0; }
        [[nodiscard]] bool spans(StepNumber step) const { return step >= entry && step <= exit; }
    };

    /// The timeline must outlive the recursion.
    explicit Recursion(const Timeline& timeline);

    [[nodiscard]] StepNumber length() const { return stepsOf(m_timeline.plan().wholeTask()); }
    [[nodiscard]] Frame root() const { return {m_timeline.wholeCall(), 1, length(), 0}; }
    [[nodiscard]] std::vector<Frame> partsOf(const Frame& frame) const;
    /// The parts that are not empty.
    [[nodiscard]] std::vector<Frame> childrenOf(const Frame& frame) const;
    /// From the root down to the frame that `step` enters, carries out or returns from. Empty at step 0.
    [[nodiscard]] std::vector<Frame> stackAt(StepNumber step) const;
    /// The empty call with which `step` begins, if any.
    [[nodiscard]] std::optional<Frame> emptyCallAt(StepNumber step) const;
    [[nodiscard]] StepNumber movesDoneBy(StepNumber step) const;

    /// The return of the call that `step` enters, or else the end of whatever comes next.
    [[nodiscard]] StepNumber stepOver(StepNumber step) const;
    /// The return of the innermost call that is still running after `step`.
    [[nodiscard]] StepNumber stepOut(StepNumber step) const;

private:
    [[nodiscard]] StepNumber stepsOf(Task task) const;

    const Timeline& m_timeline;
    /// By the number of disks, then by `from` and `to`.
    std::vector<std::array<std::array<StepNumber, pegCount + 1>, pegCount + 1>> m_steps;
};

} // namespace triptych::hanoi
