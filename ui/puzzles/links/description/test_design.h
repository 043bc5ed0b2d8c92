#pragma once

#include "ui/common/testing/test_design.h"

namespace triptych::ui::links {

[[nodiscard]] TestDesign makeTestDesign();

} // namespace triptych::ui::links
