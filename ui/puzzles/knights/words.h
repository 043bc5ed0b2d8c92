#pragma once

#include "core/knights/solver.h"
#include "core/knights/timeline.h"
#include "ui/puzzles/knights/core_names.h"
#include "ui/view/narration.h"

#include <QCoreApplication>

namespace triptych::ui::knights {

[[nodiscard]] QString nameOf(Cell square);
/// Reads such as "b5" or "B 5". Nothing unless the square is on the board.
[[nodiscard]] std::optional<Cell> squareNamed(const QString& name, GridSize size);

/// The sentences that several views share.
class Words {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::Words)

public:
    [[nodiscard]] static QString moves(int count);
    /// Such as "10 moves, meet at B5".
    [[nodiscard]] static QString result(int count, Cell meeting);
    [[nodiscard]] static Headline cannotGather(const Obstacle& obstacle);
    /// The headline of a step before the last: what has happened so far, and then the result.
    [[nodiscard]] static Headline onTheWay(const QString& title, const Headline& result);
    /// The headline of a view that plays moves.
    [[nodiscard]] static Headline progress(StepNumber made, StepNumber all, const Headline& result);
    /// Some knight must be unable to reach the square.
    [[nodiscard]] static QString whyUnreachable(const Puzzle& puzzle, Cell meeting);
    /// How the king gets to the meeting square.
    [[nodiscard]] static QString kingsWay(const Position& start, const Gathering& gathering);
    /// The knights' share and the king's.
    [[nodiscard]] static QString sum(const Gathering& gathering);
    /// A few names, and how many more there are.
    [[nodiscard]] static QString squares(const std::vector<Cell>& squares);

    [[nodiscard]] static QString label(const Move& move);
    [[nodiscard]] static QString title(const Timeline& timeline, const Leg& leg);
    /// What `step` does. With the gathering that the timeline plays, also what it achieves.
    [[nodiscard]] static QString sentence(const Timeline& timeline, int step, const Gathering* gathering);

    [[nodiscard]] static QString rule(Refusal refusal);
};

} // namespace triptych::ui::knights
