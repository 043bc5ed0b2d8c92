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

std::vector<Recursion::Frame> Recursion::partsOf(const Frame& frame) const {
    std::vector<Frame> parts;
    if (frame.call.task.isSingleMove() || frame.call.task.disks == 0) {
        return parts;
    }
    const Plan& plan = m_timeline.plan();
    StepNumber entry = frame.isEmpty() ? frame.entry : frame.entry + 1;
    StepNumber first = frame.call.first;
    for (const Task& task : plan.split(frame.call.task)) {
        const StepNumber exit = std::max(entry, entry + stepsOf(task) - 1);
        parts.push_back({{task, first, plan.cost(task)}, entry, exit, static_cast<int>(parts.size())});
        entry += stepsOf(task);
        first += plan.cost(task);
    }
    return parts;
}

std::vector<Recursion::Frame> Recursion::childrenOf(const Frame& frame) const {
    std::vector<Frame> children = partsOf(frame);
    std::erase_if(children, [](const Frame& child) { return child.isEmpty(); });
    return children;
}

std::optional<Recursion::Frame> Recursion::emptyCallAt(StepNumber step) const {
    const std::vector<Frame> stack = stackAt(step);
    if (stack.empty()) {
        return std::nullopt;
    }
    for (const Frame& part : partsOf(stack[stack.size() - (stack.back().call.task.isSingleMove() ? 2 : 1)])) {
        if (part.isEmpty() && part.entry == step) {
            return part;
        }
    }
    return std::nullopt;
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
