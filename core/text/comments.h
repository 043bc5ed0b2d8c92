#pragma once

#include "core/text/lines.h"

#include <cstddef>
#include <string_view>

namespace triptych {

/// Where the line's comment begins, or the line's length if it has none.
[[nodiscard]] std::size_t commentStart(std::u32string_view line, const Syntax& syntax);

} // namespace triptych
