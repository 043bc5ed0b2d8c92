#pragma once

#include "core/text/lines.h"

#include <optional>
#include <string>

namespace triptych {

/// If the line begins with a label as task statements have them, such as `Input:`, `Sample output 1` or
/// `Kết quả:`, overwrites it with spaces and says what it announces.
[[nodiscard]] std::optional<Section> takeLabel(std::u32string& line);

} // namespace triptych
