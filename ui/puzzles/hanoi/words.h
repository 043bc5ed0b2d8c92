#pragma once

#include "core/hanoi/hint.h"
#include "core/hanoi/move_line.h"
#include "ui/puzzles/hanoi/core_names.h"

#include <QCoreApplication>
#include <QStringList>

namespace triptych::ui::hanoi {

struct ColourWords {
    /// "Brown (n)".
    QString name;
    /// "1→3→2→1".
    QString ways;
    /// As a clause: "a brown disk moves only anticlockwise".
    QString rule;
};

/// What several views say of pegs, disks and moves.
class Words {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::Words)

public:
    /// "1" to "3".
    [[nodiscard]] static QString peg(Peg peg) { return QString::number(peg + 1); }
    /// A peg, or S for a scattered start and G for a scattered goal.
    [[nodiscard]] static QString source(Peg from) { return from == scattered ? "S" : peg(from); }
    [[nodiscard]] static QString target(Peg to) { return to == scattered ? "G" : peg(to); }
    [[nodiscard]] static QString nameplate(Peg peg, bool isStart, bool isGoal);
    [[nodiscard]] static QString start() { return tr("Start"); }
    [[nodiscard]] static QString goal() { return tr("Goal"); }
    [[nodiscard]] static ColourWords of(Colour colour);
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
    /// "= 13", or "≈ 1.8 × 10¹⁹".
    [[nodiscard]] static QString equalTo(StepNumber total);
    /// "Disk 2: 1 → 3", or "3 disks to peg 2".
    [[nodiscard]] static QString label(Task task);
    /// The label, and then shorter forms for tight places.
    [[nodiscard]] static QStringList labels(Task task);
    /// As `label`, but a single move is not spelled out, since its step follows at once.
    [[nodiscard]] static QString chapterTitle(Task task);

    [[nodiscard]] static QString assignment(const Puzzle& puzzle);
    /// The final result, for a headline's detail.
    [[nodiscard]] static QString fewest(StepNumber moves);
    [[nodiscard]] static QString explain(const Reason& reason);

    // These describe the move that step number `step`, from 1, of a line makes.
    /// "Disk 2: 1 → 3".
    [[nodiscard]] static QString label(const MoveLine& line, StepNumber step);
    /// The label, and "(+4)" if the move wastes that many.
    [[nodiscard]] static QString labelWithCost(const MoveLine& line, StepNumber step);
    /// The move alone, with no reason.
    [[nodiscard]] static QString plainly(const MoveLine& line, StepNumber step);
    [[nodiscard]] static QString withCost(const MoveLine& line, StepNumber step);
    /// With its reason if it is the solver's move from there, and otherwise with its cost.
    [[nodiscard]] static QString explainOrCost(const MoveLine& line, StepNumber step);
};

} // namespace triptych::ui::hanoi
