#include "ui/puzzles/hanoi/description/faults.h"

#include "ui/common/wording/errors.h"
#include "ui/common/wording/numbers.h"
#include "ui/common/wording/tr.h"

namespace triptych::ui {
namespace {

QString nameOfPeg(hanoi::Peg peg) {
    return QString::number(peg + 1);
}

/// A colour that forbids one of a disk's two moves allows the other.
QString describeColourRule(hanoi::Move move, hanoi::Colour colour) {
    const QString from = nameOfPeg(move.from);
    const QString allowed = nameOfPeg(hanoi::thirdPeg(move.from, move.to));
    switch (colour) {
    case hanoi::Colour::BlueGreen:
        return Tr::tr("A blue-green disk moves only clockwise: %1 to %2.").arg(from, allowed);
    case hanoi::Colour::Brown:
        return Tr::tr("A brown disk moves only anticlockwise: %1 to %2.").arg(from, allowed);
    case hanoi::Colour::White:
        return Tr::tr("A white disk moves only to a neighbouring peg: %1 to %2.").arg(from, allowed);
    case hanoi::Colour::Pink:
        break;
    }
    return {};
}

QString describeDetour(const hanoi::Detour& detour) {
    const QString number = formatCount(detour.step + 1);
    if (!detour.better) {
        return Tr::tr("The goal was already reached before move %1.").arg(number);
    }
    return Tr::
        tr("Move %1 is the first to leave the shortest way: it goes from %2 to %3, where %4 to %5 is better.")
            .arg(number, nameOfPeg(detour.made.from), nameOfPeg(detour.made.to),
                 nameOfPeg(detour.better->from), nameOfPeg(detour.better->to));
}

/// What became of a list whose moves are all legal.
QString describeLength(const hanoi::Review& review) {
    const QString made = formatCount(review.legalMoves);
    const QString fewest = formatCount(review.fewestMoves);
    const int plural = pluralOf(review.legalMoves);
    if (review.verdict == hanoi::Verdict::Longer) {
        return Tr::tr("The list takes %1 move(s), and the shortest takes %2.", nullptr, plural)
            .arg(made, fewest);
    }
    if (review.verdict == hanoi::Verdict::Wandering) {
        return Tr::tr("The list was not read beyond move %1. The shortest takes %2.").arg(made, fewest);
    }
    return Tr::tr("The list stops after %1 move(s), away from the goal. The shortest takes %2.", nullptr,
                  plural)
        .arg(made, fewest);
}

} // namespace

QString describe(hanoi::BrokenRule rule, hanoi::Move move, hanoi::Colour colour) {
    switch (rule) {
    case hanoi::BrokenRule::SamePeg:
        return Tr::tr("A disk must move to another peg.");
    case hanoi::BrokenRule::EmptyPeg:
        return Tr::tr("Peg %1 has no disk to move.").arg(nameOfPeg(move.from));
    case hanoi::BrokenRule::ColourForbids:
        return describeColourRule(move, colour);
    case hanoi::BrokenRule::OntoSmaller:
        return Tr::tr("A disk never goes onto a smaller one, and the top disk on peg %1 is smaller.")
            .arg(nameOfPeg(move.to));
    }
    return {};
}

QString describe(const hanoi::Review& review) {
    if (review.error) {
        return describe(*review.error);
    }
    if (const auto& illegal = review.illegal) {
        return Tr::tr("Move %1, from %2 to %3, is illegal. %4")
            .arg(formatCount(review.legalMoves + 1), nameOfPeg(illegal->move.from),
                 nameOfPeg(illegal->move.to), describe(illegal->rule, illegal->move, illegal->colour));
    }
    if (review.verdict == hanoi::Verdict::Shortest) {
        return {};
    }
    return review.detour ? describeDetour(*review.detour) + u' ' + describeLength(review)
                         : describeLength(review);
}

} // namespace triptych::ui
