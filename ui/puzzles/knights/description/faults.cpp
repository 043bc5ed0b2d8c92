#include "ui/puzzles/knights/description/faults.h"

#include "ui/common/wording/errors.h"
#include "ui/common/wording/numbers.h"
#include "ui/common/wording/tr.h"

namespace triptych::ui {

QString describe(const knights::Review& review) {
    if (review.error) {
        return describe(*review.error);
    }
    if (!review.given || review.given == review.expected) {
        return {};
    }
    const QString given = formatCount(*review.given);
    const QString fewest = formatCount(review.expected);
    if (review.expected == knights::cannotGather) {
        return Tr::tr("The answer is %1, but the pieces cannot gather, so it should be -1.").arg(given);
    }
    if (review.given == knights::cannotGather) {
        return Tr::tr("The answer says that the pieces cannot gather, but they can, in %1 move(s).", nullptr,
                      review.expected)
            .arg(fewest);
    }
    if (*review.given > review.expected) {
        return Tr::tr("The answer is %1, but the pieces can gather in %2 move(s).", nullptr, review.expected)
            .arg(given, fewest);
    }
    return Tr::tr("The answer is %1, but the pieces need %2 move(s) to gather.", nullptr, review.expected)
        .arg(given, fewest);
}

QString describe(const knights::Obstacle& obstacle) {
    const QString knight = QString::fromStdString(knights::squareName(obstacle.knight));
    const QString other = QString::fromStdString(knights::squareName(obstacle.other));
    if (obstacle.kind == knights::Obstacle::Kind::Stuck) {
        return Tr::tr("The knight on %1 has no move, and the knight on %2 cannot reach it.")
            .arg(knight, other);
    }
    return Tr::tr("No square is within reach of both the knight on %1 and the knight on %2.")
        .arg(knight, other);
}

} // namespace triptych::ui
