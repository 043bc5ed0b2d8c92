#pragma once

#include "core/hanoi/attempt.h"
#include "ui/puzzles/hanoi/core_names.h"

#include <QJsonObject>

namespace triptych::ui::hanoi {

/// `{"legs": [{"followed": "3", "moves": "12 13"}]}`: three moves of the shortest way, then two of one's own.
[[nodiscard]] QJsonObject attemptToJson(const Attempt& attempt);

/// Nothing unless every move is legal in this puzzle.
[[nodiscard]] std::optional<Attempt> attemptFromJson(const QJsonObject& saved, const Puzzle& puzzle);

} // namespace triptych::ui::hanoi
