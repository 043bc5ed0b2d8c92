#pragma once

#include "ui/export/material.h"

class QCommandLineParser;

namespace triptych::app {

/// What the command line asks to export, with its FILE read. Throws `Exit` on any misuse.
[[nodiscard]] ui::Material requestedMaterial(const QCommandLineParser& parser);

} // namespace triptych::app
