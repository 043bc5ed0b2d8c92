#pragma once

#include "core/hanoi/rules.h"

namespace triptych::ui::hanoi {

// The views speak of pegs, moves and positions in every line.
using namespace triptych::hanoi;

} // namespace triptych::ui::hanoi
