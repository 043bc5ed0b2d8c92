#pragma once

#include "core/knights/timeline.h"
#include "ui/puzzles/knights/core_names.h"

#include <QJsonObject>

namespace triptych::ui::knights {

/// What the views show.
struct Settings {
    /// Where the searches start.
    int knight = 0;
    /// A meeting square to look at instead of the best one.
    std::optional<Cell> square{};
    Riding riding = Riding::Allowed;
    /// Whether the solution moves all the pieces at once.
    bool together = false;

    friend bool operator==(const Settings&, const Settings&) = default;
};

[[nodiscard]] QJsonObject toJson(const Settings& settings);
/// What does not fit the puzzle takes its default.
[[nodiscard]] Settings settingsFrom(const QJsonObject& saved, const Puzzle& puzzle);

/// One word per leg, such as "j2:701": walk, jump or ride; which knight; and each move's direction, counted
/// clockwise from the top. With one character per move, the longest solution still fits a file.
[[nodiscard]] QJsonObject toJson(const Timeline& attempt);
/// Nothing if it is malformed or has an illegal move.
[[nodiscard]] std::optional<Timeline> attemptFrom(const QJsonObject& saved, const Puzzle& puzzle);

} // namespace triptych::ui::knights
