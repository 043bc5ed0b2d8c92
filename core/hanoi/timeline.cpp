#include "core/hanoi/timeline.h"

#include "core/hanoi/rules.h"

#include <algorithm>
#include <utility>

namespace triptych::hanoi {

Timeline::Timeline(Puzzle puzzle) : m_plan(std::move(puzzle)) {}

Position Timeline::stateAt(StepNumber step) const {
    Position position = puzzle().goal;
    if (step >= length()) {
        return position;
    }
    Call call = wholeCall();
    while (true) {
        const Call child = childAt(call, step);
        const int largest = call.task.disks - 1;
        if (child.task.isSingleMove()) {
            position[largest] = child.task.from;
            std::fill_n(position.begin(), largest, thirdPeg(child.task.from, child.task.to));
            return position;
        }
        position[largest] = m_plan.journey(call.task).from;
        StepNumber reached = call.first;
        for (const Task& part : m_plan.split(call.task)) {
            reached += m_plan.cost(part);
            if (part.isSingleMove() && reached <= step) {
                position[largest] = part.to;
            }
        }
        call = child;
    }
}

Move Timeline::moveAt(StepNumber step) const {
    Call call = wholeCall();
    while (!call.task.isSingleMove()) {
        call = childAt(call, step);
    }
    return {call.task.from, call.task.to};
}

std::vector<Call> Timeline::chapters() const {
    return childrenOf(mainCall());
}

std::vector<Call> Timeline::childrenOf(const Call& call) const {
    std::vector<Call> children;
    if (call.task.isSingleMove() || call.length == 0) {
        return children;
    }
    StepNumber first = call.first;
    for (const Task& part : m_plan.split(call.task)) {
        if (const StepNumber moves = m_plan.cost(part); moves > 0) {
            children.push_back({part, first, moves});
            first += moves;
        }
    }
    return children;
}

std::vector<Call> Timeline::stackAt(StepNumber step) const {
    std::vector<Call> stack;
    if (wholeCall().contains(step)) {
        stack.push_back(wholeCall());
        while (!stack.back().task.isSingleMove()) {
            stack.push_back(childAt(stack.back(), step));
        }
    }
    return stack;
}

Call Timeline::mainCall() const {
    Call call = wholeCall();
    while (call.length > 0 && m_plan.route(call.task) == Route::Stay) {
        call.task = m_plan.split(call.task)[0];
    }
    return call;
}

Call Timeline::childAt(const Call& call, StepNumber step) const {
    Call child{{}, call.first, 0};
    for (const Task& part : m_plan.split(call.task)) {
        child = {part, child.end(), m_plan.cost(part)};
        if (step < child.end()) {
            break;
        }
    }
    return child;
}

} // namespace triptych::hanoi
