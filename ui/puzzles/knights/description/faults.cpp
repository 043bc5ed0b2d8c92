#include "ui/puzzles/knights/description/faults.h"

#include "ui/common/wording/errors.h"
#include "ui/common/wording/numbers.h"

#include <QCoreApplication>

namespace triptych::ui {
namespace {

struct KnightsFaults {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::KnightsFaults)
};

} // namespace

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
        return KnightsFaults::tr("The answer is %1, but the pieces cannot gather, so it should be -1.")
            .arg(given);
    }
    if (review.given == knights::cannotGather) {
        return KnightsFaults::tr(
                   "The answer says that the pieces cannot gather, but they can, in %1 move(s).", nullptr,
                   review.expected)
            .arg(fewest);
    }
    if (*review.given > review.expected) {
        return KnightsFaults::tr("The answer is %1, but the pieces can gather in %2 move(s).", nullptr,
                                 review.expected)
            .arg(given, fewest);
    }
    return KnightsFaults::tr("The answer is %1, but the pieces need %2 move(s) to gather.", nullptr,
                             review.expected)
        .arg(given, fewest);
}

QString describe(const knights::Obstacle& obstacle) {
    const QString knight = QString::fromStdString(knights::squareName(obstacle.knight));
    const QString other = QString::fromStdString(knights::squareName(obstacle.other));
    if (obstacle.kind == knights::Obstacle::Kind::Stuck) {
        return KnightsFaults::tr("The knight on %1 has no move, and the knight on %2 cannot reach it.")
            .arg(knight, other);
    }
    return KnightsFaults::tr("No square is within reach of both the knight on %1 and the knight on %2.")
        .arg(knight, other);
}

} // namespace triptych::ui
