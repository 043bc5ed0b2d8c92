#pragma once

#include "core/common/step_number.h"
#include "core/hanoi/puzzle.h"

#include <array>
#include <optional>
#include <vector>

namespace triptych::hanoi {

/// In place of a peg: the disks lie as in the puzzle's start (for `from`) or its goal (for `to`).
inline constexpr Peg scattered = pegCount;

/// A piece of the solution: moving the `disks` smallest disks, or only the largest of them.
struct Task {
    enum class Kind : std::uint8_t { Tower, Disk };

    Kind kind = Kind::Tower;
    int disks = 0;
    Peg from = 0;
    Peg to = 0;

    [[nodiscard]] bool isSingleMove() const { return kind == Kind::Disk; }

    friend bool operator==(const Task&, const Task&) = default;
};

/// How a task's largest disk gets to its peg. A shortest solution never brings it to one peg twice, so
/// there is no other way.
enum class Route : std::uint8_t { Stay, Direct, ByThirdPeg };

/// The parts of a task, in order: the smaller disks and the largest disk by turns.
class Parts {
public:
    void add(Task part) { m_parts[m_size++] = part; }

    [[nodiscard]] auto begin() const { return m_parts.begin(); }
    [[nodiscard]] auto end() const { return m_parts.begin() + m_size; }
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] const Task& operator[](int index) const { return m_parts[index]; }

private:
    std::array<Task, 5> m_parts{};
    int m_size = 0;
};

/// The fewest moves, and the route that takes them, for every task of a puzzle. Built in O(disks).
class Plan {
public:
    explicit Plan(Puzzle puzzle);

    [[nodiscard]] const Puzzle& puzzle() const { return m_puzzle; }
    [[nodiscard]] int disks() const { return static_cast<int>(m_puzzle.colours.size()); }
    /// From the start to the goal. It names a peg wherever all the disks form one tower.
    [[nodiscard]] Task wholeTask() const { return m_wholeTask; }

    [[nodiscard]] StepNumber cost(Task task) const {
        return task.isSingleMove() ? 1 : m_best[task.disks][task.from][task.to].cost;
    }
    /// Nothing where the largest disk cannot take that route.
    [[nodiscard]] std::optional<StepNumber> costBy(Route route, Task task) const;
    /// The best route; the direct one when both cost the same.
    [[nodiscard]] Route route(Task task) const { return m_best[task.disks][task.from][task.to].route; }
    /// Where the task's largest disk begins and ends. The task has at least one disk.
    [[nodiscard]] Move journey(Task task) const;

    /// A tower task as a puzzle of its own, without the larger disks.
    [[nodiscard]] Puzzle puzzleOf(Task task) const;

    /// For a tower of at least one disk.
    [[nodiscard]] Parts split(Task task) const { return splitBy(route(task), task); }
    [[nodiscard]] Parts splitBy(Route route, Task task) const;

private:
    struct Best {
        StepNumber cost = 0;
        Route route = Route::Stay;
    };
    using Level = std::array<std::array<Best, pegCount + 1>, pegCount + 1>;

    [[nodiscard]] Best weighRoutes(Task task) const;

    Puzzle m_puzzle;
    Task m_wholeTask;
    std::vector<Level> m_best;
};

/// The fewest moves from one position to another, in O(disks).
[[nodiscard]] StepNumber distance(const std::vector<Colour>& colours, const Position& from,
                                  const Position& to);

} // namespace triptych::hanoi
