#include "ui/puzzles/hanoi/saving.h"

#include "ui/puzzles/hanoi/words.h"

#include <QJsonArray>

namespace triptych::ui::hanoi {
namespace {

/// Each leg takes a solve to restore. No person makes this many, so a file with more is damaged.
constexpr int mostSavedLegs = 5000;

std::optional<Move> moveFromDigits(const QString& digits) {
    const auto isPeg = [](QChar digit) { return digit >= u'1' && digit <= u'3'; };
    if (digits.size() != 2 || !isPeg(digits[0]) || !isPeg(digits[1])) {
        return std::nullopt;
    }
    return Move{static_cast<Peg>(digits[0].digitValue() - 1), static_cast<Peg>(digits[1].digitValue() - 1)};
}

bool replayLeg(const QJsonValue& leg, Attempt& attempt) {
    const auto followed = parseStepNumber(leg["followed"].toString().toStdString());
    if (!followed || !leg["moves"].isString()) {
        return false;
    }
    const StepNumber before = attempt.length();
    attempt.follow(*followed);
    return attempt.length() - before == *followed &&
           std::ranges::all_of(leg["moves"].toString().split(u' ', Qt::SkipEmptyParts),
                               [&](const QString& digits) {
                                   const auto move = moveFromDigits(digits);
                                   return move && !attempt.play(*move);
                               });
}

} // namespace

QJsonObject attemptToJson(const Attempt& attempt) {
    if (attempt.length() == 0) {
        return {};
    }
    QJsonArray legs;
    for (const Attempt::Leg& leg : attempt.legs()) {
        QStringList moves;
        for (const Move move : leg.moves) {
            moves << Words::peg(move.from) + Words::peg(move.to);
        }
        legs << QJsonObject{{"followed", QString::fromStdString(toDecimal(leg.followed))},
                            {"moves", moves.join(u' ')}};
    }
    return {{"legs", legs}};
}

std::optional<Attempt> attemptFromJson(const QJsonObject& saved, const Puzzle& puzzle) {
    const QJsonArray legs = saved["legs"].toArray();
    if (legs.isEmpty() != saved.isEmpty() || legs.size() > mostSavedLegs) {
        return std::nullopt;
    }
    Attempt attempt(puzzle);
    for (const auto& leg : legs) {
        if (!replayLeg(leg, attempt)) {
            return std::nullopt;
        }
    }
    return attempt;
}

} // namespace triptych::ui::hanoi
