#pragma once

#include "ui/common/testing/test_design.h"

namespace triptych::ui::knights {

[[nodiscard]] TestDesign makeTestDesign();

} // namespace triptych::ui::knights
