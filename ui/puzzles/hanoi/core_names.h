#pragma once

#include "core/hanoi/rules.h"

#include <algorithm>

namespace triptych::ui::hanoi {

// Nearly every line of the views names one of core's types.
using namespace triptych::hanoi;

/// Whether every disk is pink. Colours then mean nothing, and get no legend or symbols.
[[nodiscard]] inline bool isClassic(const std::vector<Colour>& colours) {
    return std::ranges::count(colours, Colour::Pink) == std::ssize(colours);
}

} // namespace triptych::ui::hanoi
