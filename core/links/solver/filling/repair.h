#pragma once

#include "core/links/solver/race/search.h"

#include <optional>

namespace triptych::links::solver {

/// Solves a small window round `hole` exactly, keeping the links outside it and what is joined to what.
/// If `partner`, a hole of the other chessboard colour, is near, both are filled. If not, the hole moves
/// towards it. Gives nothing if that cannot be done, or not quickly. The window and the
/// time allowed grow with `boldness`, from 1.
[[nodiscard]] std::optional<Links> repair(Lane& lane, const Links& links, Site hole, Site partner,
                                          int boldness);

/// Likewise leads some path over `hole`. That may leave any other cells empty, except the awkward ones.
[[nodiscard]] std::optional<Links> claim(Lane& lane, const Links& links, Site hole,
                                         const std::vector<bool>& isAwkward, int boldness);

} // namespace triptych::links::solver
