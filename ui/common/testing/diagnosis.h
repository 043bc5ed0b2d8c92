#pragma once

#include "ui/common/testing/trials.h"

namespace triptych::ui {

/// The first mistake whose model agrees with the program on several inputs, and disagrees on none. Each
/// model that fits so far is put to the test on fresh inputs of its own.
[[nodiscard]] std::optional<LikelyCause> diagnose(const TestDesign& design, Trials& trials,
                                                  TestVerdict verdict, Random& random);

} // namespace triptych::ui
