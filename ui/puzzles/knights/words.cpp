#include "ui/puzzles/knights/words.h"

#include "ui/common/wording/numbers.h"
#include "ui/puzzles/knights/description/faults.h"

namespace triptych::ui::knights {

QString nameOf(Cell square) {
    return QString::fromStdString(squareName(square));
}

std::optional<Cell> squareNamed(const QString& name, GridSize size) {
    const std::string wanted = name.toUpper().remove(u' ').toStdString();
    for (int index = 0; index < size.area(); ++index) {
        if (squareName(size.cellAt(index)) == wanted) {
            return size.cellAt(index);
        }
    }
    return std::nullopt;
}

QString Words::moves(int count) {
    return tr("%1 move(s)", nullptr, count).arg(formatCount(count));
}

QString Words::result(int count, Cell meeting) {
    return tr("%1 move(s), meet at %2", nullptr, count).arg(formatCount(count), nameOf(meeting));
}

Headline Words::cannotGather(const Obstacle& obstacle) {
    return {tr("They cannot gather"), describe(obstacle), Tone::Bad};
}

Headline Words::onTheWay(const QString& title, const Headline& result) {
    return {title, tr("In the end: %1. %2").arg(result.title, result.detail).trimmed()};
}

Headline Words::progress(StepNumber made, StepNumber all, const Headline& result) {
    if (made == all) {
        return result;
    }
    return onTheWay(made == 0 ? tr("Before the first move")
                              : tr("Move %1 of %2").arg(formatCount(made), formatCount(all)),
                    result);
}

QString Words::whyUnreachable(const Puzzle& puzzle, Cell meeting) {
    return tr("The knight on %1 can never reach %2.")
        .arg(nameOf(*knightOutOfReach(startOf(puzzle), meeting)), nameOf(meeting));
}

QString Words::kingsWay(const Position& start, const Gathering& gathering) {
    if (!gathering.ride) {
        return gathering.meeting == start.king ? tr("The king stays where he is.")
                                               : tr("The king walks; no ride would be cheaper.");
    }
    const QString carrier = nameOf(start.knights[gathering.ride->carrier]);
    if (start.knights[gathering.ride->carrier] == start.king && gathering.ride->pickup == start.king) {
        return tr("The king mounts at once, on %1.").arg(carrier);
    }
    if (start.knights[gathering.ride->carrier] == gathering.ride->pickup) {
        return tr("The king walks to the knight on %1, and rides it.").arg(carrier);
    }
    const QString way = gathering.ride->steps == 0
                            ? tr("The knight from %1 picks the king up at %2.")
                            : tr("The king walks to %2, and rides the knight from %1.");
    return way.arg(carrier, nameOf(gathering.ride->pickup));
}

QString Words::sum(const Gathering& gathering) {
    const int king =
        gathering.ride ? gathering.ride->cost() : static_cast<int>(gathering.kingRoute.size()) - 1;
    if (king == 0) {
        return tr("The knights need %1 move(s) to reach %2, and the king adds none.", nullptr,
                  gathering.moves)
            .arg(formatCount(gathering.moves), nameOf(gathering.meeting));
    }
    return tr("The knights need %1 move(s) to reach %2, and bringing the king adds %3.", nullptr,
              gathering.moves - king)
        .arg(formatCount(gathering.moves - king), nameOf(gathering.meeting), formatCount(king));
}

QString Words::squares(const std::vector<Cell>& squares) {
    constexpr qsizetype mostNamed = 5;
    QStringList names;
    for (qsizetype index = 0; index < std::min<qsizetype>(std::ssize(squares), mostNamed); ++index) {
        names << nameOf(squares[index]);
    }
    const qsizetype more = std::ssize(squares) - names.size();
    if (more > 0) {
        return tr("%1 and %2 more").arg(names.join(", "), formatCount(more));
    }
    return names.size() < 2 ? names.join(QString())
                            : tr("%1 and %2").arg(names.first(names.size() - 1).join(", "), names.last());
}

QString Words::label(const Move& move) {
    const std::array forms{tr("King %1 → %2"), tr("Knight %1 → %2"), tr("King rides %1 → %2")};
    return forms[static_cast<int>(move.gait)].arg(nameOf(move.from), nameOf(move.to));
}

QString Words::title(const Timeline& timeline, const Leg& leg) {
    if (leg.gait == Gait::Jump) {
        return tr("The knight from %1").arg(nameOf(timeline.start().knights[leg.knight]));
    }
    return leg.gait == Gait::Walk ? tr("The king walks") : tr("The king rides");
}

QString Words::sentence(const Timeline& timeline, int step, const Gathering* gathering) {
    const Move move = timeline.moveAt(step - 1);
    const bool arrives = gathering != nullptr && step == timeline.legAt(step - 1).endStep();
    const QString to = nameOf(move.to);
    if (move.gait == Gait::Walk) {
        if (!arrives) {
            return tr("The king walks from %1 to %2.").arg(nameOf(move.from), to);
        }
        return gathering->ride ? tr("The king walks to %1, where he will mount.").arg(to)
                               : tr("The king walks to the meeting square, %1.").arg(to);
    }
    const QString knight = nameOf(timeline.start().knights[move.knight]);
    if (move.gait == Gait::Ride) {
        return arrives ? tr("The knight from %1 carries the king to the meeting square, %2.").arg(knight, to)
                       : tr("The knight from %1 carries the king to %2, in one move.").arg(knight, to);
    }
    if (!arrives) {
        return knight == to ? tr("The knight from %1 jumps back to where it began.").arg(knight)
                            : tr("The knight from %1 jumps to %2.").arg(knight, to);
    }
    return gathering->ride && gathering->ride->carrier == move.knight
               ? tr("The knight from %1 reaches %2 and picks up the king.").arg(knight, to)
               : tr("The knight from %1 reaches the meeting square, %2.").arg(knight, to);
}

QString Words::rule(Refusal refusal) {
    switch (refusal) {
    case Refusal::NoSuchPiece:
        return tr("There is no piece on that square.");
    case Refusal::OffBoard:
        return tr("Pieces stay on the board.");
    case Refusal::NotAKingStep:
        return tr("On foot, the king moves one square in any direction.");
    case Refusal::NotAKnightJump:
        return tr("A knight jumps two squares one way and one square across.");
    case Refusal::KingNeverDismounts:
        return tr("The king never dismounts: he now moves only as a knight does.");
    case Refusal::KingNeverChangesKnights:
        return tr("The king never changes knights.");
    case Refusal::KingIsElsewhere:
        return tr("The king jumps only by riding a knight that stands on his square.");
    }
    Q_UNREACHABLE();
}

} // namespace triptych::ui::knights
