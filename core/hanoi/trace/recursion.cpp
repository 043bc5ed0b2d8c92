#include "core/hanoi/trace/recursion.h"

#include <algorithm>

namespace triptych::hanoi {

Recursion::Recursion(const Timeline& timeline) : m_timeline(timeline), m_steps(timeline.plan().disks() + 1) {
    const Plan& plan = timeline.plan();
    for (int disks = 1; disks <= plan.disks(); ++disks) {
        for (Peg from = 0; from <= scattered; ++from) {
            for (Peg to = 0; to <= scattered; ++to) {
                StepNumber inside = 0;
                for (const Task& part : plan.split({Task::Kind::Tower, disks, from, to})) {
                    inside += stepsOf(part);
                }
                m_steps[disks][from][to] = inside > 0 ? inside + 2 : 0;
            }
        }
    }
}

std::vector<Recursion::Frame> Recursion::childrenOf(const Frame& frame) const {
    std::vector<Frame> children;
    if (frame.call.task.isSingleMove()) {
        return children;
    }
    const Parts parts = m_timeline.plan().split(frame.call.task);
    StepNumber entry = frame.entry + 1;
    for (const Call& call : m_timeline.childrenOf(frame.call)) {
        int part = children.empty() ? 0 : children.back().part + 1;
        while (parts[part] != call.task) {
            ++part;
        }
        children.push_back({call, entry, entry + stepsOf(call.task) - 1, part});
        entry = children.back().exit + 1;
    }
    return children;
}

std::vector<Recursion::Frame> Recursion::stackAt(StepNumber step) const {
    std::vector<Frame> stack;
    if (root().spans(step)) {
        stack.push_back(root());
        while (step != stack.back().entry && step != stack.back().exit) {
            const std::vector<Frame> children = childrenOf(stack.back());
            stack.push_back(*std::ranges::lower_bound(children, step, {}, &Frame::exit));
        }
    }
    return stack;
}

StepNumber Recursion::movesDoneBy(StepNumber step) const {
    const std::vector<Frame> stack = stackAt(step);
    if (stack.empty()) {
        return 0;
    }
    return step == stack.back().exit ? stack.back().call.end() : stack.back().call.first;
}

StepNumber Recursion::stepOver(StepNumber step) const {
    if (step >= length()) {
        return length();
    }
    const bool justEntered = step > 0 && stackAt(step).back().exit > step;
    return stackAt(justEntered ? step : step + 1).back().exit;
}

StepNumber Recursion::stepOut(StepNumber step) const {
    StepNumber innermost = length();
    for (const Frame& frame : stackAt(step)) {
        if (frame.exit > step) {
            innermost = frame.exit;
        }
    }
    return innermost;
}

StepNumber Recursion::stepsOf(Task task) const {
    return task.isSingleMove() ? 1 : m_steps[task.disks][task.from][task.to];
}

} // namespace triptych::hanoi
