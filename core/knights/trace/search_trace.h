#pragma once

#include "core/common/grid.h"
#include "core/knights/trace/line_steps.h"

#include <optional>
#include <vector>

namespace triptych::knights {

/// The textbook breadth-first search for a knight's distances, recorded so that any moment can be shown.
class SearchTrace {
public:
    struct Visit {
        Cell square;
        int distance = 0;
    };

    /// The first `found` visits have entered the queue, and the first `taken` of them have left it.
    struct State {
        int taken = 0;
        int found = 1;
    };

    enum class Action { Start, Loop, Take, Check, Label, Push, Return };

    struct Line {
        Action action = Action::Start;
        /// Just after the line.
        State state{};
        /// The square that is checked, labelled or pushed.
        std::optional<Cell> target{};
    };

    SearchTrace(GridSize size, Cell start);

    /// In the order of their discovery, so the queue is always a slice of them.
    [[nodiscard]] const std::vector<Visit>& visits() const { return m_visits; }
    /// A step takes a square from the queue or labels its new neighbours; the last finds the queue empty.
    [[nodiscard]] const LineSteps<Line>& lines() const { return m_lines; }
    [[nodiscard]] int length() const { return m_lines.length(); }
    [[nodiscard]] State stateAt(int step) const { return m_lines[m_lines.lastOf(step)].state; }
    /// The label that a square has just after `line`.
    [[nodiscard]] std::optional<int> distanceOf(Cell square, const Line& line) const;
    /// For each distance, the number of steps before the first square at that distance is taken.
    [[nodiscard]] const std::vector<int>& waveStarts() const { return m_waveStarts; }

private:
    GridSize m_size;
    std::vector<Visit> m_visits;
    /// Each square's place in `m_visits`.
    std::vector<std::optional<int>> m_order;
    LineSteps<Line> m_lines;
    std::vector<int> m_waveStarts;
};

} // namespace triptych::knights
