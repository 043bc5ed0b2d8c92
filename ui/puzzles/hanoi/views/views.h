#pragma once

#include "ui/view/puzzle_view.h"

namespace triptych::ui::hanoi {

/// The shortest solution, one move per step.
[[nodiscard]] PuzzleView makeWatchView();
/// The person's own attempt, with what each move cost.
[[nodiscard]] PuzzleView makeTryView();
/// Asks for the next move. If the class finds another that is just as good, the solution follows theirs.
[[nodiscard]] PuzzleView makeMoveQuestionView();
/// Asks for the number of moves, and reveals it as the sum of the solution's chapters.
[[nodiscard]] PuzzleView makeCountQuestionView();
/// The disks, their colours, and where they start and end.
[[nodiscard]] PuzzleView makeEditView();
/// A student's answer, replayed. An illegal move is a last step that moves nothing.
[[nodiscard]] PuzzleView makeReviewView();

/// The recursion, call by call, with each call's tower outlined on the pegs.
[[nodiscard]] PuzzleView makeRecursionView();
/// The two routes of each task's largest disk, weighed against each other.
[[nodiscard]] PuzzleView makeRoutesView();
/// The table of fewest moves, with the present cell's task on the pegs.
[[nodiscard]] PuzzleView makeTableView();
/// The solution, told as the way from one forced position to the next.
[[nodiscard]] PuzzleView makeMilestoneView();
/// The solution as a shortest path in the graph of all positions.
[[nodiscard]] PuzzleView makeGraphView();
/// The tower built up one disk per step, with the moves and the time that it takes.
[[nodiscard]] PuzzleView makeGrowthView();

} // namespace triptych::ui::hanoi
