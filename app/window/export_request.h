#pragma once

#include "app/console/arguments.h"
#include "ui/export/material.h"

namespace triptych::app {

/// What the command line asks to export, with its FILE read. Throws `Exit` on any misuse.
[[nodiscard]] ui::Material requestedMaterial(const Arguments& arguments);

} // namespace triptych::app
