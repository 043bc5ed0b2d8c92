#include "core/hanoi/move_line.h"

#include "core/hanoi/timeline.h"

#include <algorithm>
#include <utility>

namespace triptych::hanoi {
namespace {

/// Seeking replays the moves of one leg, so this bounds its cost.
constexpr std::size_t mostMovesInLeg = 1024;

Timeline shortestWayOf(const MoveLine::Leg& leg, const Puzzle& puzzle) {
    return Timeline({puzzle.colours, leg.start, puzzle.goal});
}

} // namespace

MoveLine::MoveLine(Puzzle puzzle)
    : m_puzzle(std::move(puzzle)), m_legs{{0, m_puzzle.start, 0, {}}}, m_end(m_puzzle.start) {}

StepNumber MoveLine::length() const {
    const Leg& last = m_legs.back();
    return last.first + last.followed + last.moves.size();
}

Position MoveLine::stateAt(StepNumber step) const {
    const Leg& leg = legAt(step);
    const StepNumber followed = std::min(step - leg.first, leg.followed);
    Stacks stacks(followed == 0 ? leg.start : shortestWayOf(leg, m_puzzle).stateAt(followed));
    const auto own = static_cast<std::size_t>(step - leg.first - followed);
    for (std::size_t index = 0; index < own; ++index) {
        stacks.apply(leg.moves[index]);
    }
    return stacks.position();
}

Move MoveLine::moveAt(StepNumber step) const {
    const Leg& leg = legAt(step);
    return isOwnMove(step) ? leg.moves[static_cast<std::size_t>(step - leg.first - leg.followed)]
                           : shortestWayOf(leg, m_puzzle).moveAt(step - leg.first);
}

bool MoveLine::isOwnMove(StepNumber step) const {
    const Leg& leg = legAt(step);
    return step >= leg.first + leg.followed;
}

std::optional<BrokenRule> MoveLine::play(Move move) {
    if (const auto broken = m_end.brokenRule(m_puzzle.colours, move)) {
        return broken;
    }
    if (m_legs.back().moves.size() == mostMovesInLeg) {
        startLeg();
    }
    m_legs.back().moves.push_back(move);
    m_end.apply(move);
    return std::nullopt;
}

void MoveLine::follow(StepNumber moves) {
    if (moves <= 0 || isFinished()) {
        return;
    }
    if (!m_legs.back().moves.empty()) {
        startLeg();
    }
    Leg& leg = m_legs.back();
    const Timeline way = shortestWayOf(leg, m_puzzle);
    leg.followed += std::min(moves, way.length() - leg.followed);
    m_end = Stacks(way.stateAt(leg.followed));
}

void MoveLine::finish() {
    follow(absl::Int128Max());
}

void MoveLine::truncate(StepNumber step) {
    if (step >= length()) {
        return;
    }
    m_end = Stacks(stateAt(step));
    while (m_legs.size() > 1 && m_legs.back().first >= step) {
        m_legs.pop_back();
    }
    Leg& leg = m_legs.back();
    leg.followed = std::min(leg.followed, step - leg.first);
    leg.moves.resize(static_cast<std::size_t>(step - leg.first - leg.followed));
}

const MoveLine::Leg& MoveLine::legAt(StepNumber step) const {
    return *std::prev(std::ranges::upper_bound(m_legs, step, {}, &Leg::first));
}

void MoveLine::startLeg() {
    m_legs.push_back({length(), m_end.position(), 0, {}});
}

} // namespace triptych::hanoi
