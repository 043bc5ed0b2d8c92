#include "ui/puzzles/hanoi/words.h"

#include "ui/common/wording/numbers.h"
#include "ui/view/move_tally.h"

namespace triptych::ui::hanoi {

QString Words::peg(Peg peg) {
    return QString::number(peg + 1);
}

QString Words::source(Peg from) {
    return from == scattered ? QStringLiteral("S") : peg(from);
}

QString Words::target(Peg to) {
    return to == scattered ? QStringLiteral("G") : peg(to);
}

QString Words::nameplate(Peg peg, bool isStart, bool isGoal) {
    if (!isStart && !isGoal) {
        return Words::peg(peg);
    }
    return QStringLiteral("%1 · %2").arg(Words::peg(peg), isGoal ? goal() : start());
}

QString Words::start() {
    return tr("Start");
}

QString Words::goal() {
    return tr("Goal");
}

QString Words::colourWithLetter(Colour colour) {
    switch (colour) {
    case Colour::Pink:
        return tr("Pink (h)");
    case Colour::BlueGreen:
        return tr("Blue-green (x)");
    case Colour::Brown:
        return tr("Brown (n)");
    case Colour::White:
        break;
    }
    return tr("White (t)");
}

QString Words::waysOf(Colour colour) {
    switch (colour) {
    case Colour::Pink:
        return tr("to any peg");
    case Colour::BlueGreen:
        return QStringLiteral("1→2→3→1");
    case Colour::Brown:
        return QStringLiteral("1→3→2→1");
    case Colour::White:
        break;
    }
    return QStringLiteral("1↔2↔3");
}

QString Words::ruleOf(Colour colour) {
    switch (colour) {
    case Colour::Pink:
        return tr("a pink disk moves to any peg");
    case Colour::BlueGreen:
        return tr("a blue-green disk moves only clockwise");
    case Colour::Brown:
        return tr("a brown disk moves only anticlockwise");
    case Colour::White:
        break;
    }
    return tr("a white disk moves only to a neighbouring peg");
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
    QStringList terms;
    for (const Task& part : plan.splitBy(route, task)) {
        terms << formatCountBriefly(plan.cost(part));
    }
    const StepNumber total = *plan.costBy(route, task);
    const QString equals = formatCountBriefly(total) == formatCount(total) ? " = " : " ≈ ";
    return terms.size() == 1 ? terms[0] : terms.join(" + ") + equals + formatCountBriefly(total);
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

QString Words::label(const Position& before, Move move) {
    return label({Task::Kind::Disk, *Stacks(before).top(move.from) + 1, move.from, move.to});
}

QStringList Words::labels(Task task) {
    const QString journey = arrow({task.from, task.to});
    return {label(task), task.isSingleMove() ? tr("Disk %1").arg(task.disks) : disks(task.disks), journey};
}

QString Words::chapterTitle(Task task) {
    return task.isSingleMove() ? tr("Disk %1 is free to move").arg(task.disks) : label(task);
}

QString Words::labelWithCost(const Puzzle& puzzle, const Position& before, Move move) {
    const QString text = label(before, move);
    const StepNumber lost = movesLostBy(puzzle, before, move);
    return lost == 0 ? text : QStringLiteral("%1  (+%2)").arg(text, formatCountBriefly(lost));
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

QString Words::plainly(const Position& before, Move move) {
    return tr("Disk %1 goes from peg %2 to peg %3.")
        .arg(*Stacks(before).top(move.from) + 1)
        .arg(peg(move.from), peg(move.to));
}

QString Words::explain(const Reason& reason) {
    const auto told = [&](const QString& sentence) {
        return sentence.arg(reason.disk + 1).arg(peg(reason.move.from), peg(reason.move.to));
    };
    if (reason.way == Reason::Way::ForcedDetour) {
        return told(
                   tr("Disk %1 goes from peg %2 to peg %3, since its colour forbids going straight to peg %4."))
            .arg(peg(reason.wantedOn));
    }
    if (reason.way == Reason::Way::ShorterDetour) {
        return told(
                   tr("Disk %1 goes from peg %2 to peg %3: going straight to peg %4 would take more moves in all."))
            .arg(peg(reason.wantedOn));
    }
    if (const auto waiting = reason.makesRoomFor) {
        return told(tr("Disk %1 goes from peg %2 to peg %3, clearing the way for disk %4 to go to peg %5."))
            .arg(waiting->disks)
            .arg(peg(waiting->to));
    }
    return told(tr("Disk %1 goes from peg %2 to peg %3, where it stays."));
}

QString Words::explainOrCost(const Puzzle& puzzle, const Position& before, Move move) {
    const auto best = hint(puzzle, before);
    return best && best->move == move ? explain(*best) : withCost(puzzle, before, move);
}

QString Words::withCost(const Puzzle& puzzle, const Position& before, Move move) {
    return plainly(before, move) + u' ' +
           describeCost(distance(puzzle.colours, before, puzzle.goal),
                        distance(puzzle.colours, afterMove(before, move), puzzle.goal));
}

} // namespace triptych::ui::hanoi
