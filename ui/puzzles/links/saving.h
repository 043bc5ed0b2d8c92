#pragma once

#include "core/links/solver/solver.h"
#include "core/links/timeline.h"
#include "ui/puzzles/links/core_names.h"

#include <QJsonObject>

#include <optional>

/// Attempts and solutions in `.triptych` files. Reading gives nothing if the object does not fit the puzzle.
namespace triptych::ui::links {

/// Each stroke is its first cell's row and column, from 1, and its moves: "1 1 RRDL".
[[nodiscard]] QJsonObject attemptToJson(const links::Timeline& attempt);
[[nodiscard]] std::optional<links::Timeline> attemptFromJson(const links::Puzzle& puzzle,
                                                             const QJsonObject& saved);

/// The links are one hexadecimal digit a cell.
[[nodiscard]] QJsonObject solutionToJson(const links::Solution& solution);
[[nodiscard]] std::optional<links::Solution> solutionFromJson(const links::Puzzle& puzzle,
                                                              const QJsonObject& saved);

} // namespace triptych::ui::links
