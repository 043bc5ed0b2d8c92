#pragma once

#include "core/knights/gathering.h"

#include <span>
#include <vector>

namespace triptych::knights {

/// Consecutive moves of one piece at one gait. Legs are a timeline's chapters.
struct Leg {
    Gait gait = Gait::Walk;
    int knight = 0;
    /// The number of moves before this leg.
    int firstStep = 0;
    Route route;

    [[nodiscard]] int length() const { return static_cast<int>(route.size()) - 1; }
    [[nodiscard]] int endStep() const { return firstStep + length(); }
    /// How many of its moves are done after `step` steps.
    [[nodiscard]] int movesBy(int step) const { return std::clamp(step - firstStep, 0, length()); }
    [[nodiscard]] Move move(int index) const { return {gait, knight, route[index], route[index + 1]}; }

    friend bool operator==(const Leg&, const Leg&) = default;
};

/// Legal moves from a position: a solution, or a person's attempt.
class Timeline {
public:
    explicit Timeline(Position start);

    [[nodiscard]] const Position& start() const { return m_start; }
    [[nodiscard]] int length() const { return m_legs.empty() ? 0 : m_legs.back().endStep(); }
    [[nodiscard]] const std::vector<Leg>& legs() const { return m_legs; }

    /// The position after `step` moves, in O(knights + legs).
    [[nodiscard]] Position stateAt(int step) const;
    /// The move that leads from `stateAt(step)` to the next position.
    [[nodiscard]] Move moveAt(int step) const;
    /// The leg that `moveAt(step)` belongs to.
    [[nodiscard]] const Leg& legAt(int step) const;

    void append(const Move& move);
    /// Plays a gathering found for the last position: knight by knight, the king walking just before his
    /// carrier sets out, or last if he has none.
    void append(const Gathering& gathering);
    /// Keeps the first `length` moves.
    void truncate(int length);

    friend bool operator==(const Timeline&, const Timeline&) = default;

private:
    void appendRoute(Gait gait, int knight, std::span<const Cell> route);

    Position m_start;
    std::vector<Leg> m_legs;
};

[[nodiscard]] Timeline timelineOf(Position start, const Gathering& gathering);
/// How many moves two timelines from the same start have in common.
[[nodiscard]] int sharedMoves(const Timeline& one, const Timeline& other);

} // namespace triptych::knights
