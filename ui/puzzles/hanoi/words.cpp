#include "ui/puzzles/hanoi/words.h"

#include "ui/common/collect.h"
#include "ui/common/wording/numbers.h"
#include "ui/view/move_tally.h"

namespace triptych::ui::hanoi {

QString Words::nameplate(Peg peg, bool isStart, bool isGoal) {
    if (!isStart && !isGoal) {
        return Words::peg(peg);
    }
    return QStringLiteral("%1 · %2").arg(Words::peg(peg), isGoal ? goal() : start());
}

ColourWords Words::of(Colour colour) {
    switch (colour) {
    case Colour::Pink:
        return {tr("Pink (h)"), tr("to any peg"), tr("a pink disk moves to any peg")};
    case Colour::BlueGreen:
        return {tr("Blue-green (x)"), "1→2→3→1", tr("a blue-green disk moves only clockwise")};
    case Colour::Brown:
        return {tr("Brown (n)"), "1→3→2→1", tr("a brown disk moves only anticlockwise")};
    case Colour::White:
        break;
    }
    return {tr("White (t)"), "1↔2↔3", tr("a white disk moves only to a neighbouring peg")};
}

QString Words::disks(int count) {
    return tr("%n disk(s)", nullptr, count);
}

QString Words::moves(StepNumber count) {
    return tr("%1 move(s)", nullptr, pluralOf(count)).arg(formatCountBriefly(count));
}

QString Words::arrow(Move move) {
    return QStringLiteral("%1 → %2").arg(source(move.from), target(move.to));
}

QString Words::arguments(Task task) {
    return QStringLiteral("%1, %2, %3").arg(task.disks).arg(source(task.from), target(task.to));
}

QString Words::cell(Task task) {
    return QStringLiteral("f[%1]").arg(arguments(task));
}

QString Words::sum(const Plan& plan, Route route, Task task) {
    const auto terms = collect<QStringList>(plan.splitBy(route, task),
                                            [&](Task part) { return formatCountBriefly(plan.cost(part)); });
    QString text =
        terms.size() == 1 ? terms[0] : terms.join(" + ") + u' ' + equalTo(*plan.costBy(route, task));
    constexpr int longestUnbroken = 40;
    return text.size() > longestUnbroken ? text : text.replace(u' ', QChar::Nbsp);
}

QString Words::equalTo(StepNumber total) {
    const QString brief = formatCountBriefly(total);
    return (brief == formatCount(total) ? "= " : "≈ ") + brief;
}

QString Words::label(Task task) {
    if (task.isSingleMove()) {
        return tr("Disk %1: %2").arg(task.disks).arg(arrow({task.from, task.to}));
    }
    if (task.to == scattered) {
        return tr("%n disk(s) to the goal", nullptr, task.disks);
    }
    return tr("%n disk(s) to peg %1", nullptr, task.disks).arg(peg(task.to));
}

QStringList Words::labels(Task task) {
    const QString journey = arrow({task.from, task.to});
    return {label(task), task.isSingleMove() ? tr("Disk %1").arg(task.disks) : disks(task.disks), journey};
}

QString Words::chapterTitle(Task task) {
    return task.isSingleMove() ? tr("Disk %1 is free to move").arg(task.disks) : label(task);
}

QString Words::assignment(const Puzzle& puzzle) {
    const auto disks = static_cast<int>(puzzle.colours.size());
    const auto from = pegOfTower(puzzle.start);
    const auto to = pegOfTower(puzzle.goal);
    if (puzzle.start == puzzle.goal) {
        return tr("The start is already the goal, so no disk has to move.");
    }
    if (!to) {
        return tr("Arrange the disks as in the picture of the goal, in the fewest moves.");
    }
    if (!from) {
        return tr("Bring all the disks to peg %1 in the fewest moves.").arg(peg(*to));
    }
    return tr("Move %n disk(s) from peg %1 to peg %2 in the fewest moves.", nullptr, disks)
        .arg(peg(*from), peg(*to));
}

QString Words::fewest(StepNumber moves) {
    return tr("The shortest solution has %1 move(s).", nullptr, pluralOf(moves)).arg(formatCount(moves));
}

QString Words::explain(const Reason& reason) {
    const auto told = [&](const QString& sentence) {
        return sentence.arg(reason.disk + 1).arg(peg(reason.move.from), peg(reason.move.to));
    };
    if (reason.way != Reason::Way::Arrives) {
        const QString detour =
            reason.way == Reason::Way::ForcedDetour
                ? tr("Disk %1 goes from peg %2 to peg %3, since its colour forbids going straight to peg %4.")
                : tr("Disk %1 goes from peg %2 to peg %3: going straight to peg %4 would take more moves in all.");
        return told(detour).arg(peg(reason.wantedOn));
    }
    if (const auto waiting = reason.makesRoomFor) {
        return told(tr("Disk %1 goes from peg %2 to peg %3, clearing the way for disk %4 to go to peg %5."))
            .arg(waiting->disks)
            .arg(peg(waiting->to));
    }
    return told(tr("Disk %1 goes from peg %2 to peg %3, where it stays."));
}

QString Words::label(const MoveLine& line, StepNumber step) {
    const auto [from, to] = line.moveAt(step - 1);
    return label({Task::Kind::Disk, *Stacks(line.stateAt(step - 1)).top(from) + 1, from, to});
}

QString Words::labelWithCost(const MoveLine& line, StepNumber step) {
    const StepNumber lost = movesLostBy(line.puzzle(), line.stateAt(step - 1), line.moveAt(step - 1));
    return label(line, step) + (lost == 0 ? QString() : "  (+" + formatCountBriefly(lost) + u')');
}

QString Words::plainly(const MoveLine& line, StepNumber step) {
    const auto [from, to] = line.moveAt(step - 1);
    const int disk = *Stacks(line.stateAt(step - 1)).top(from);
    return tr("Disk %1 goes from peg %2 to peg %3.").arg(disk + 1).arg(peg(from), peg(to));
}

QString Words::withCost(const MoveLine& line, StepNumber step) {
    const Puzzle& puzzle = line.puzzle();
    return plainly(line, step) + u' ' +
           describeCost(distance(puzzle.colours, line.stateAt(step - 1), puzzle.goal),
                        distance(puzzle.colours, line.stateAt(step), puzzle.goal));
}

QString Words::explainOrCost(const MoveLine& line, StepNumber step) {
    const auto best = hint(line.puzzle(), line.stateAt(step - 1));
    return best && best->move == line.moveAt(step - 1) ? explain(*best) : withCost(line, step);
}

} // namespace triptych::ui::hanoi
