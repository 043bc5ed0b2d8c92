#pragma once

#include <absl/numeric/int128.h>

#include <optional>
#include <string>
#include <string_view>

namespace triptych {

/// Counts moves. 64 white disks take 3^64 - 1 of them, which needs 102 bits.
using StepNumber = absl::int128;

[[nodiscard]] std::string toDecimal(StepNumber number);

/// Reads digits alone. Anything else, or a number that does not fit, gives nothing.
[[nodiscard]] std::optional<StepNumber> parseStepNumber(std::string_view digits);

} // namespace triptych
