#pragma once

#include "core/common/error.h"
#include "core/links/puzzle.h"
#include "core/text/lines.h"

#include <optional>
#include <span>

namespace triptych::links {

/// For an answer that scores nothing: the error that names its form, if its first lines are a grid of
/// colours, a picture, the puzzle itself or a file of the Algorithm Design Contest.
[[nodiscard]] std::optional<Error> findOtherForm(std::span<const Line> lines, const Puzzle& puzzle);

} // namespace triptych::links
