#pragma once

#include "core/links/puzzle.h"

namespace triptych::ui::links {

// The views speak of pairs, paths and drawings in every line.
using namespace triptych::links;

} // namespace triptych::ui::links
