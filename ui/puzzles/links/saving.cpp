#include "ui/puzzles/links/saving.h"

#include "core/links/format.h"
#include "core/links/scoring.h"
#include "ui/common/collect.h"
#include "ui/view/saved_attempt.h"

#include <QJsonArray>

#include <algorithm>
#include <bit>

namespace triptych::ui::links {

namespace {

/// In the order of `allSides`.
constexpr QStringView sideLetters = u"URDL";
constexpr QStringView hexDigits = u"0123456789abcdef";
/// In the order of `Tool`.
constexpr std::array<QStringView, 5> toolNames{u"path", u"half", u"fragment", u"erase", u"cross"};
/// In the order of `Outcome`.
constexpr std::array<QStringView, 4> outcomeNames{u"solved", u"impossible", u"outOfTime", u"cancelled"};

std::optional<Stroke> strokeFrom(const Drawing& drawing, const QString& text) {
    QStringList words = text.split(u' ');
    auto tool = Tool::WholePath;
    if (const auto named = std::ranges::find(toolNames, QStringView(words[0])) - toolNames.begin();
        named < std::ssize(toolNames)) {
        tool = static_cast<Tool>(named);
        words.removeFirst();
    }
    const int row = words.value(0).toInt();
    const int column = words.value(1).toInt();
    if (row < 1 || column < 1 || !drawing.puzzle().isPlayable({row - 1, column - 1}) || words.size() > 3) {
        return std::nullopt;
    }
    const std::optional<int> pair = drawsPath(tool) ? drawing.pairAt({row - 1, column - 1}) : nobody;
    if (!pair) {
        return std::nullopt;
    }
    Stroke stroke{*pair, {{row - 1, column - 1}}, tool};
    for (const QChar letter : words.value(2)) {
        const qsizetype side = sideLetters.indexOf(letter);
        if (side < 0) {
            return std::nullopt;
        }
        stroke.cells.push_back(neighbour(stroke.cells.back(), allSides[side]));
    }
    return stroke;
}

QJsonObject lineToJson(const Timeline& attempt) {
    QJsonArray strokes;
    for (const auto& [pair, cells, tool] : attempt.strokes()) {
        QString text = QStringLiteral("%1 %2 ").arg(cells[0].row + 1).arg(cells[0].column + 1);
        for (std::size_t index = 1; index < cells.size(); ++index) {
            text += sideLetters[std::countr_zero(unsigned{sideTowards(cells[index - 1], cells[index])})];
        }
        if (tool != Tool::WholePath) {
            text.prepend(toolNames[static_cast<std::size_t>(tool)].toString() + u' ');
        }
        strokes += text.trimmed();
    }
    return strokes.isEmpty() ? QJsonObject() : QJsonObject{{"strokes", strokes}};
}

std::optional<Timeline> lineFromJson(const Puzzle& puzzle, const QJsonObject& saved) {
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

QJsonObject solutionToJson(const DrawnSolution& drawn) {
    const Solution& solution = drawn.found;
    const bool claimsBest = drawn.pending == DrawnSolution::Pending::BestProof;
    const bool claimsNoCover = claimsBest || drawn.pending == DrawnSolution::Pending::NoCoverProof;
    const Outcome outcome = claimsNoCover ? Outcome::Impossible : solution.outcome;
    const auto digits =
        collect<QString>(solution.answer, [](std::uint8_t sides) { return hexDigits[sides]; });
    return {{"links", digits},
            {"outcome", outcomeNames[static_cast<std::size_t>(outcome)].toString()},
            {"provedBest", solution.provedBest || claimsBest},
            {"searches", solution.searches}};
}

/// Null if the object does not fit the puzzle.
std::shared_ptr<const DrawnSolution> solutionFromJson(const Puzzle& puzzle, const QJsonObject& saved) {
    const QString digits = saved["links"].toString();
    const QString outcomeName = saved["outcome"].toString();
    const auto outcome = std::ranges::find(outcomeNames, QStringView(outcomeName)) - outcomeNames.begin();
    const auto isDigit = [](QChar digit) { return hexDigits.contains(digit); };
    if (outcome == std::ssize(outcomeNames) || digits.size() != puzzle.size.area() ||
        !std::ranges::all_of(digits, isDigit)) {
        return nullptr;
    }
    Solution solution;
    solution.outcome = static_cast<Outcome>(outcome);
    for (const QChar digit : digits) {
        solution.answer.push_back(static_cast<std::uint8_t>(hexDigits.indexOf(digit)));
    }
    const Scorecard scorecard = scoreAnswer(puzzle, solution.answer);
    if (scorecard.fault || scorecard.isFull() != (solution.outcome == Outcome::Solved)) {
        return nullptr;
    }
    solution.pairsJoined = scorecard.pairsJoined;
    solution.cellsCovered = scorecard.cellsCovered;
    solution.score = scorecard.score;
    solution.provedBest = scorecard.isFull();
    solution.searches = std::clamp(saved["searches"].toInt(), 0, 1'000'000);

    auto pending = DrawnSolution::Pending::Nothing;
    if (solution.outcome == Outcome::Impossible) {
        solution.proof = cheapProof(puzzle);
        if (!solution.proof) {
            solution.outcome = Outcome::OutOfTime;
            pending = DrawnSolution::Pending::NoCoverProof;
        }
        if (saved["provedBest"].toBool()) {
            pending = DrawnSolution::Pending::BestProof;
        }
    }
    return std::make_shared<const DrawnSolution>(puzzle, std::move(solution), pending);
}

QJsonObject settingsToJson(const Settings& settings) {
    QJsonObject json;
    if (settings.rules != PruningRules{}) {
        json = {{"deadEnds", settings.rules.deadEnds},
                {"strandedPairs", settings.rules.strandedPairs},
                {"unreachableRegions", settings.rules.unreachableRegions}};
    }
    if (settings.comparesRules) {
        json.insert("compareRules", true);
    }
    return json;
}

Settings settingsFromJson(const QJsonObject& saved) {
    return {{saved["deadEnds"].toBool(true), saved["strandedPairs"].toBool(true),
             saved["unreachableRegions"].toBool(true)},
            saved["compareRules"].toBool()};
}

} // namespace

SavedState LinksState::saved() const {
    return {input(), solution ? solutionToJson(*solution) : QJsonObject(), attemptToJson(attempt, lineToJson),
            settingsToJson(settings)};
}

tl::expected<StatePointer, StateFault> readState(const SavedState& saved) {
    const Result<Draft> draft = readDraft(saved.input.toStdString());
    if (!draft) {
        return tl::unexpected(draft.error());
    }
    LinksState state(*draft);
    if (!saved.solution.isEmpty()) {
        state.solution = state.isPlayable() ? solutionFromJson(draft->puzzle, saved.solution) : nullptr;
        if (!state.solution) {
            return tl::unexpected(DamagedPart::Solution);
        }
    }
    state.settings = settingsFromJson(saved.settings);
    return withSavedAttempt(state, saved.attempt, std::bind_front(lineFromJson, draft->puzzle));
}

QStringList savedStateKeys() {
    return {"solution.links",    "solution.outcome",       "solution.provedBest",
            "solution.searches", "attempt.strokes",        "settings.compareRules",
            "settings.deadEnds", "settings.strandedPairs", "settings.unreachableRegions"};
}

} // namespace triptych::ui::links
