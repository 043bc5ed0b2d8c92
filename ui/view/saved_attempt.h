#pragma once

#include "core/common/attempt.h"
#include "core/common/step_number.h"
#include "ui/view/puzzle_kind.h"

#include <QJsonArray>
#include <QJsonObject>

/// An attempt in a file: the main line in the puzzle's own form, and beside it any `variations`.
namespace triptych::ui {

/// `write(line)` gives a line's JSON object.
template <typename Line, typename Write>
[[nodiscard]] QJsonObject attemptToJson(const Attempt<Line>& attempt, Write write) {
    QJsonArray variations;
    for (const auto& branch : attempt.branches()) {
        if (branch.parent >= 0) {
            variations.append(QJsonObject{{"line", write(*branch.line)},
                                          {"parent", branch.parent},
                                          {"fork", QString::fromStdString(toDecimal(branch.fork))}});
        }
    }
    QJsonObject json = write(*attempt.branches().front().line);
    if (!variations.isEmpty()) {
        json.insert("variations", variations);
        json.insert("selected", attempt.selected());
    }
    return json;
}

/// Gives a new state its saved attempt. `read(object)` gives a line, or nothing if that is damaged.
template <typename State, typename Read>
[[nodiscard]] tl::expected<StatePointer, StateFault> withSavedAttempt(State state, QJsonObject json,
                                                                      Read read) {
    using Line = std::decay_t<decltype(state.attempt.line())>;
    const QJsonValue variations = json.take("variations");
    const int selected = json.take("selected").toInt();
    std::optional<Line> line = read(json);
    if (!line || !(variations.isArray() || variations.isUndefined())) {
        return tl::unexpected(DamagedPart::Attempt);
    }
    std::vector<typename Attempt<Line>::Branch> branches{{std::make_shared<const Line>(std::move(*line))}};
    for (const auto& entry : variations.toArray()) {
        const QJsonObject variation = entry.toObject();
        line = read(variation["line"].toObject());
        const std::optional<StepNumber> fork = parseStepNumber(variation["fork"].toString().toStdString());
        if (!line || !fork || *fork > line->length()) {
            return tl::unexpected(DamagedPart::Attempt);
        }
        branches.push_back({std::make_shared<const Line>(std::move(*line)), variation["parent"].toInt(-1),
                            static_cast<typename Attempt<Line>::Step>(*fork)});
    }
    const auto attempt = Attempt<Line>::fromBranches(std::move(branches), selected);
    if (!attempt) {
        return tl::unexpected(DamagedPart::Attempt);
    }
    state.attempt = *attempt;
    return std::make_shared<const State>(std::move(state));
}

} // namespace triptych::ui
