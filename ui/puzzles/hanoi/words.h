#pragma once

#include "core/hanoi/hint.h"
#include "ui/puzzles/hanoi/core_names.h"

#include <QCoreApplication>
#include <QStringList>

namespace triptych::ui::hanoi {

/// What several views say of pegs, disks and moves.
class Words {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::Words)

public:
    /// "1" to "3".
    [[nodiscard]] static QString peg(Peg peg);
    /// A peg, or S for a scattered start and G for a scattered goal.
    [[nodiscard]] static QString source(Peg from);
    [[nodiscard]] static QString target(Peg to);
    [[nodiscard]] static QString nameplate(Peg peg, bool isStart, bool isGoal);
    [[nodiscard]] static QString start();
    [[nodiscard]] static QString goal();
    /// "Pink (h)".
    [[nodiscard]] static QString colourWithLetter(Colour colour);
    /// "1→2→3→1".
    [[nodiscard]] static QString waysOf(Colour colour);
    /// The rule as a clause: "a brown disk moves only anticlockwise".
    [[nodiscard]] static QString ruleOf(Colour colour);
    [[nodiscard]] static QString disks(int count);
    [[nodiscard]] static QString moves(StepNumber count);

    /// "1 → 3".
    [[nodiscard]] static QString arrow(Move move);
    /// "3, 1, 2".
    [[nodiscard]] static QString arguments(Task task);
    /// "f[3, 1, 2]".
    [[nodiscard]] static QString cell(Task task);
    /// "3 + 1 + 3 = 7", for a route that the colours allow.
    [[nodiscard]] static QString sum(const Plan& plan, Route route, Task task);
    /// "Disk 2: 1 → 3", or "3 disks to peg 2".
    [[nodiscard]] static QString label(Task task);
    [[nodiscard]] static QString label(const Position& before, Move move);
    /// The label, and then shorter forms for tight places.
    [[nodiscard]] static QStringList labels(Task task);
    /// As `label`, but a single move is not spelled out, since its step follows at once.
    [[nodiscard]] static QString chapterTitle(Task task);
    /// "Disk 2: 1 → 3", and "(+4)" if the move wastes that many.
    [[nodiscard]] static QString labelWithCost(const Puzzle& puzzle, const Position& before, Move move);

    [[nodiscard]] static QString assignment(const Puzzle& puzzle);
    /// The final result, for a headline's detail.
    [[nodiscard]] static QString fewest(StepNumber moves);
    /// The move alone, with no reason.
    [[nodiscard]] static QString plainly(const Position& before, Move move);
    [[nodiscard]] static QString explain(const Reason& reason);
    /// With its reason if it is the solver's move from there, and otherwise with its cost.
    [[nodiscard]] static QString explainOrCost(const Puzzle& puzzle, const Position& before, Move move);
    [[nodiscard]] static QString withCost(const Puzzle& puzzle, const Position& before, Move move);
};

} // namespace triptych::ui::hanoi
