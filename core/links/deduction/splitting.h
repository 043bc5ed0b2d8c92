#pragma once

#include "core/common/random.h"
#include "core/links/generator.h"

#include <optional>
#include <stop_token>

namespace triptych::links {

/// Cuts the board's paths in two, each cut adding a pair, until trials of at most `trialLinks` links solve
/// it. That proves its cover to be the only one. Then it mends the cuts that turn out not to be needed.
/// Nothing if the paths are too short to cut, or after a stop request.
[[nodiscard]] std::optional<Generated> splitUntilDeducible(const Generated& board, int trialLinks,
                                                           Random& random, const std::stop_token& stop);

/// Cuts the longest paths until there are so many, which never adds a cover. Nothing if they are too short.
[[nodiscard]] std::optional<Generated> splitInto(Generated board, int pairs);

} // namespace triptych::links
