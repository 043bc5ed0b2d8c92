#include "ui/puzzles/knights/views/hint_words.h"

#include "ui/common/wording/numbers.h"
#include "ui/puzzles/knights/words.h"

namespace triptych::ui::knights {
namespace {

class HintWords {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::knights::HintWords)

public:
    static QString where(const Gathering& plan, const Position& position) {
        if (!plan.ride || position.carrier) {
            return tr("Look at %1. Ask again to hear why.").arg(nameOf(plan.meeting));
        }
        return tr("Look at %1, and at the knight on %2. Ask again to hear why.")
            .arg(nameOf(plan.meeting), nameOf(position.knights[plan.ride->carrier]));
    }

    static QString whyThisSquare(const Hint& hint) {
        const QString meeting = nameOf(hint.plan.meeting);
        const QString moves = Words::moves(hint.plan.moves);
        if (!hint.rival) {
            return tr("Meeting on %1 takes %2 from here, and no square is cheaper.").arg(meeting, moves);
        }
        if (hint.rival->moves == hint.plan.moves) {
            return tr("Meeting on %1 takes %2 from here; %3 is just as good.")
                .arg(meeting, moves, nameOf(hint.rival->square));
        }
        return tr("Meeting on %1 takes %2 from here; the next best square, %3, takes %4.")
            .arg(meeting, moves, nameOf(hint.rival->square), formatCount(hint.rival->moves));
    }

    static QString whyThisWay(const Hint& hint, const Position& position) {
        if (const std::optional<Ride>& ride = hint.plan.ride; ride && hint.otherWay) {
            return tr("Mounting at %1, the king adds %2; on foot he would add %3.")
                .arg(nameOf(ride->pickup), formatCount(ride->cost()), formatCount(*hint.otherWay));
        }
        const int steps = walkingDistance(position.king, hint.plan.meeting);
        if (!hint.otherWay || steps == 0) {
            return {};
        }
        return tr("On foot the king adds %1; the best ride would add %2.")
            .arg(formatCount(steps), formatCount(*hint.otherWay));
    }

    static QString move(const Hint& hint, bool mounted) {
        const bool walks = hint.move.gait == Gait::Walk;
        QString form;
        if (hint.pickup) {
            form =
                walks
                    ? tr("Walk the king from %1 to %2: he should mount at %4 and ride to %3.")
                    : tr("Jump from %1 to %2: this knight should fetch the king at %4 and carry him to %3.");
            return form.arg(nameOf(hint.move.from), nameOf(hint.move.to), nameOf(hint.plan.meeting),
                            nameOf(*hint.pickup));
        }
        if (walks) {
            form = tr("Walk the king from %1 to %2: the best meeting square is %3, and no ride is cheaper.");
        } else if (hint.move.gait == Gait::Ride && !mounted) {
            form = tr("Mount at %1 and ride to %2: the king then travels to %3 for nothing.");
        } else if (hint.move.to == hint.plan.meeting) {
            return tr("Jump from %1 to %2, the best meeting square from here.")
                .arg(nameOf(hint.move.from), nameOf(hint.plan.meeting));
        } else {
            form =
                tr("Jump from %1 to %2: it is on a shortest way to %3, the best meeting square from here.");
        }
        return form.arg(nameOf(hint.move.from), nameOf(hint.move.to), nameOf(hint.plan.meeting));
    }
};

} // namespace

QString describeHint(const Hint& hint, HintDepth depth, const Position& position) {
    switch (depth) {
    case HintDepth::Where:
        return HintWords::where(hint.plan, position);
    case HintDepth::Why:
        return (HintWords::whyThisSquare(hint) + u' ' + HintWords::whyThisWay(hint, position)).trimmed();
    case HintDepth::Move:
        break;
    }
    return HintWords::move(hint, position.carrier.has_value());
}

} // namespace triptych::ui::knights
