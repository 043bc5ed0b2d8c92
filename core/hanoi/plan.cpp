#include "core/hanoi/plan.h"

#include "core/hanoi/rules.h"

#include <utility>

namespace triptych::hanoi {
namespace {

Task tower(int disks, Peg from, Peg to) {
    return {Task::Kind::Tower, disks, from, to};
}

} // namespace

Plan::Plan(Puzzle puzzle)
    : m_puzzle(std::move(puzzle)),
      m_wholeTask(tower(disks(), pegOfTower(m_puzzle.start).value_or(scattered),
                        pegOfTower(m_puzzle.goal).value_or(scattered))),
      m_best(m_puzzle.colours.size() + 1) {
    for (int count = 1; count <= disks(); ++count) {
        for (Peg from = 0; from <= scattered; ++from) {
            for (Peg to = 0; to <= scattered; ++to) {
                m_best[count][from][to] = weighRoutes(tower(count, from, to));
            }
        }
    }
}

Move Plan::journey(Task task) const {
    const int largest = task.disks - 1;
    return {task.from == scattered ? m_puzzle.start[largest] : task.from,
            task.to == scattered ? m_puzzle.goal[largest] : task.to};
}

Puzzle Plan::puzzleOf(Task task) const {
    const auto lying = [&](Peg peg, const Position& given) {
        return peg == scattered ? Position(given.begin(), given.begin() + task.disks)
                                : towerOn(peg, task.disks);
    };
    return {{m_puzzle.colours.begin(), m_puzzle.colours.begin() + task.disks},
            lying(task.from, m_puzzle.start),
            lying(task.to, m_puzzle.goal)};
}

Parts Plan::splitBy(Route route, Task task) const {
    const auto [a, b] = journey(task);
    const Peg c = thirdPeg(a, b);
    const int smaller = task.disks - 1;
    Parts parts;
    switch (route) {
    case Route::Stay:
        parts.add(tower(smaller, task.from, task.to));
        break;
    case Route::Direct:
        parts.add(tower(smaller, task.from, c));
        parts.add({Task::Kind::Disk, task.disks, a, b});
        parts.add(tower(smaller, c, task.to));
        break;
    case Route::ByThirdPeg:
        parts.add(tower(smaller, task.from, b));
        parts.add({Task::Kind::Disk, task.disks, a, c});
        parts.add(tower(smaller, b, a));
        parts.add({Task::Kind::Disk, task.disks, c, b});
        parts.add(tower(smaller, a, task.to));
        break;
    }
    return parts;
}

std::optional<StepNumber> Plan::costBy(Route route, Task task) const {
    const auto [from, to] = journey(task);
    if ((from == to) != (route == Route::Stay)) {
        return std::nullopt;
    }
    StepNumber total = 0;
    for (const Task& part : splitBy(route, task)) {
        if (part.isSingleMove() && !mayMove(m_puzzle.colours[part.disks - 1], {part.from, part.to})) {
            return std::nullopt;
        }
        total += cost(part);
    }
    return total;
}

Plan::Best Plan::weighRoutes(Task task) const {
    std::optional<Best> best;
    for (const Route route : {Route::Stay, Route::Direct, Route::ByThirdPeg}) {
        const auto moves = costBy(route, task);
        if (moves && (!best || *moves < best->cost)) {
            best = Best{*moves, route};
        }
    }
    // Every colour joins every two pegs by one route or the other.
    return *best;
}

StepNumber distance(const std::vector<Colour>& colours, const Position& from, const Position& to) {
    const Plan plan({colours, from, to});
    return plan.cost(plan.wholeTask());
}

} // namespace triptych::hanoi
