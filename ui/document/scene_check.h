#pragma once

#include "ui/document/scene.h"

#include <optional>

namespace triptych::ui {

/// Why the scene cannot be opened, in words, if it cannot. Nothing is solved and nothing open is touched.
[[nodiscard]] std::optional<QString> faultIn(const Scene& scene);

} // namespace triptych::ui
