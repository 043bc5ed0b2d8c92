#include "core/hanoi/move_stream.h"

namespace triptych::hanoi {
namespace {

/// Long enough that finding the next run costs next to nothing, short enough to stay in the cache.
constexpr int longestKnownRun = 2048;

} // namespace

MoveStream::MoveStream(const Timeline& timeline, StepNumber step)
    : m_plan(timeline.plan()), m_known(m_plan.disks() + 1) {
    const std::vector<Call> stack = timeline.stackAt(step);
    for (const Call& call : stack) {
        const std::vector<Call> children = timeline.childrenOf(call);
        for (auto later = children.rbegin(); later != children.rend() && later->first > step; ++later) {
            m_pending.push_back(later->task);
        }
    }
    if (!stack.empty()) {
        m_pending.push_back(stack.back().task);
    }
}

void MoveStream::startRun() {
    while (m_run.empty() && !m_pending.empty()) {
        const Task task = m_pending.back();
        m_pending.pop_back();
        if (m_plan.cost(task) <= longestKnownRun) {
            m_run = movesOf(task);
            continue;
        }
        const Parts parts = m_plan.split(task);
        for (int index = parts.size() - 1; index >= 0; --index) {
            m_pending.push_back(parts[index]);
        }
    }
}

std::span<const Move> MoveStream::movesOf(Task task) {
    if (m_plan.cost(task) == 0) {
        return {};
    }
    std::vector<Move>& moves = m_known[task.isSingleMove() ? 0 : task.disks][task.from][task.to];
    if (!moves.empty()) {
        return moves;
    }
    if (task.isSingleMove()) {
        moves.push_back({task.from, task.to});
        return moves;
    }
    for (const Task& part : m_plan.split(task)) {
        const auto run = movesOf(part);
        moves.insert(moves.end(), run.begin(), run.end());
    }
    return moves;
}

} // namespace triptych::hanoi
