#pragma once

#include "ui/common/testing/test_design.h"

namespace triptych::ui::hanoi {

[[nodiscard]] TestDesign makeTestDesign();

} // namespace triptych::ui::hanoi
