#include "ui/puzzles/links/saving.h"

#include "core/links/scoring.h"

#include <QJsonArray>

#include <algorithm>
#include <bit>

namespace triptych::ui::links {

namespace {

/// In the order of `allSides`.
constexpr QStringView sideLetters = u"URDL";
constexpr QStringView hexDigits = u"0123456789abcdef";
/// In the order of `Outcome`.
constexpr std::array<QStringView, 4> outcomeNames{u"solved", u"impossible", u"outOfTime", u"cancelled"};

std::optional<Stroke> strokeFrom(const Drawing& drawing, const QString& text) {
    const QStringList words = text.split(u' ');
    const int row = words.value(0).toInt();
    const int column = words.value(1).toInt();
    const auto pair = row > 0 && column > 0 ? drawing.pairAt({row - 1, column - 1}) : std::nullopt;
    if (!pair || words.size() > 3) {
        return std::nullopt;
    }
    Stroke stroke{*pair, {{row - 1, column - 1}}};
    for (const QChar letter : words.value(2)) {
        const qsizetype side = sideLetters.indexOf(letter);
        if (side < 0) {
            return std::nullopt;
        }
        stroke.cells.push_back(neighbour(stroke.cells.back(), allSides[side]));
    }
    return stroke;
}

} // namespace

QJsonObject attemptToJson(const Timeline& attempt) {
    QJsonArray strokes;
    for (const auto& [pair, cells] : attempt.strokes()) {
        QString text = QStringLiteral("%1 %2 ").arg(cells[0].row + 1).arg(cells[0].column + 1);
        for (std::size_t index = 1; index < cells.size(); ++index) {
            text += sideLetters[std::countr_zero(unsigned{sideTowards(cells[index - 1], cells[index])})];
        }
        strokes += text.trimmed();
    }
    return strokes.isEmpty() ? QJsonObject() : QJsonObject{{"strokes", strokes}};
}

std::optional<Timeline> attemptFromJson(const Puzzle& puzzle, const QJsonObject& saved) {
    if (!saved.isEmpty() && !saved["strokes"].isArray()) {
        return std::nullopt;
    }
    Timeline attempt(puzzle);
    for (const auto& text : saved["strokes"].toArray()) {
        const auto stroke = strokeFrom(attempt.finalState(), text.toString());
        if (!stroke || !attempt.append(*stroke)) {
            return std::nullopt;
        }
    }
    return attempt;
}

QJsonObject solutionToJson(const Solution& solution) {
    QString digits;
    for (const std::uint8_t sides : solution.answer) {
        digits += hexDigits[sides];
    }
    return {{"links", digits},
            {"outcome", outcomeNames[static_cast<std::size_t>(solution.outcome)].toString()},
            {"provedBest", solution.provedBest},
            {"searches", solution.searches}};
}

std::optional<Solution> solutionFromJson(const Puzzle& puzzle, const QJsonObject& saved) {
    const QString digits = saved["links"].toString();
    const QString outcomeName = saved["outcome"].toString();
    const auto outcome = std::ranges::find(outcomeNames, QStringView(outcomeName)) - outcomeNames.begin();
    const auto isDigit = [](QChar digit) { return hexDigits.contains(digit); };
    if (outcome == std::ssize(outcomeNames) || digits.size() != puzzle.size.area() ||
        !std::ranges::all_of(digits, isDigit)) {
        return std::nullopt;
    }
    Solution solution;
    solution.outcome = static_cast<Outcome>(outcome);
    for (const QChar digit : digits) {
        solution.answer.push_back(static_cast<std::uint8_t>(hexDigits.indexOf(digit)));
    }
    const Scorecard scorecard = scoreAnswer(puzzle, solution.answer);
    if (scorecard.fault || scorecard.isFull() != (solution.outcome == Outcome::Solved)) {
        return std::nullopt;
    }
    solution.pairsJoined = scorecard.pairsJoined;
    solution.cellsCovered = scorecard.cellsCovered;
    solution.score = scorecard.score;
    solution.provedBest = saved["provedBest"].toBool();
    solution.searches = std::clamp(saved["searches"].toInt(), 0, 1'000'000);
    if (solution.outcome == Outcome::Impossible) {
        solution.proof = cheapProof(puzzle).value_or(Proof{ProofKind::Exhaustive});
    }
    return solution;
}

} // namespace triptych::ui::links
