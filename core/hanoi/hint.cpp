#include "core/hanoi/hint.h"

#include "core/hanoi/rules.h"

#include <algorithm>

namespace triptych::hanoi {

Reason reasonAt(const Timeline& timeline, StepNumber step) {
    const std::vector<Call> stack = timeline.stackAt(step);
    const Task moved = stack.back().task;
    const std::size_t caller = stack.size() - 2;
    const Move journey = timeline.plan().journey(stack[caller].task);

    Reason reason{{moved.from, moved.to}, moved.disks - 1, Reason::Way::Arrives, journey.to, std::nullopt};
    if (moved.to != journey.to) {
        reason.way = mayMove(timeline.puzzle().colours[reason.disk], journey) ? Reason::Way::ShorterDetour
                                                                              : Reason::Way::ForcedDetour;
    }
    // Whatever follows a tower of smaller disks is the move that they were in the way of.
    if (const StepNumber next = stack[caller].end(); next < timeline.length()) {
        reason.makesRoomFor = timeline.stackAt(next).back().task;
    }
    return reason;
}

std::optional<Reason> hint(const Puzzle& puzzle, const Position& position) {
    if (position == puzzle.goal) {
        return std::nullopt;
    }
    return reasonAt(Timeline({puzzle.colours, position, puzzle.goal}), 0);
}

std::vector<Reason> pendingMoves(const Puzzle& puzzle, const Position& position) {
    const Timeline timeline({puzzle.colours, position, puzzle.goal});
    std::vector<Reason> pending;
    for (const Call& call : timeline.stackAt(0)) {
        const std::vector<Call> parts = timeline.childrenOf(call);
        const auto move = std::ranges::find_if(parts, &Task::isSingleMove, &Call::task);
        if (move != parts.end()) {
            pending.push_back(reasonAt(timeline, move->first));
        }
    }
    return pending;
}

StepNumber movesLostBy(const Puzzle& puzzle, const Position& position, Move move) {
    return 1 + distance(puzzle.colours, afterMove(position, move), puzzle.goal) -
           distance(puzzle.colours, position, puzzle.goal);
}

} // namespace triptych::hanoi
