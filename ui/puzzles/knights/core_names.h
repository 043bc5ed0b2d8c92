#pragma once

#include "core/knights/puzzle.h"

namespace triptych::ui::knights {

// The views speak of squares, moves and positions in every line.
using namespace triptych::knights;

} // namespace triptych::ui::knights
