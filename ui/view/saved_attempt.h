#pragma once

#include "core/common/attempt.h"
#include "core/common/step_number.h"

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

/// `read(object)` gives an optional line. Nothing means that the attempt is damaged.
template <typename Line, typename Read>
[[nodiscard]] std::optional<Attempt<Line>> attemptFromJson(QJsonObject json, Read read) {
    const QJsonValue variations = json.take("variations");
    const int selected = json.take("selected").toInt();
    std::optional<Line> line = read(json);
    if (!line || !(variations.isArray() || variations.isUndefined())) {
        return std::nullopt;
    }
    std::vector<typename Attempt<Line>::Branch> branches{{std::make_shared<const Line>(std::move(*line))}};
    for (const auto& entry : variations.toArray()) {
        const QJsonObject variation = entry.toObject();
        line = read(variation["line"].toObject());
        const std::optional<StepNumber> fork = parseStepNumber(variation["fork"].toString().toStdString());
        if (!line || !fork || *fork > line->length()) {
            return std::nullopt;
        }
        branches.push_back({std::make_shared<const Line>(std::move(*line)), variation["parent"].toInt(-1),
                            static_cast<typename Attempt<Line>::Step>(*fork)});
    }
    return Attempt<Line>::fromBranches(std::move(branches), selected);
}

} // namespace triptych::ui
