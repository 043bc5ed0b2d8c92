#pragma once

#include "core/knights/trace/detour_trace.h"
#include "ui/puzzles/knights/views/board_view.h"

namespace triptych::ui::knights {

/// The king's share of one meeting square, the slow way. There is a step for each sum, one for the result,
/// and one that counts the work.
class DetourModel final : public BoardModel {
public:
    enum class Phase { Opening, Sum, Result, Count };

    /// Nothing until there is a meeting square, or if some knight cannot reach it.
    [[nodiscard]] const std::optional<DetourTrace>& trace() const { return m_trace; }
    [[nodiscard]] std::optional<Cell> meeting() const { return m_meeting; }
    [[nodiscard]] int length() const { return m_trace ? m_trace->sums() + 2 : 0; }
    [[nodiscard]] Phase phaseAt(StepNumber step) const;
    /// The sum that the step shows, and at the end the best one.
    [[nodiscard]] std::optional<Detour> detourAt(StepNumber step) const;
    /// The knight whose table the step shows, if it shows one.
    [[nodiscard]] std::optional<int> knightAt(int step) const;
    /// The sums that all the meeting squares need together.
    [[nodiscard]] StepNumber allSums() const { return StepNumber(m_trace->sums()) * puzzle().size.area(); }

private:
    [[nodiscard]] Job refresh(StateChanges changes) override;

    std::optional<Cell> m_meeting;
    std::optional<DetourTrace> m_trace;
};

/// On the task's largest board, there are as many knights as squares.
inline constexpr int largestTaskArea = 40 * 26;
inline constexpr int sumsOnLargestTask = largestTaskArea * largestTaskArea * largestTaskArea;

[[nodiscard]] PuzzleView withDetourFigure(PuzzleView view);

} // namespace triptych::ui::knights
