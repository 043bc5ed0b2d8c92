#pragma once

#include "app/console/arguments.h"

/// `triptych FILE --export OUT`, which opens no window and needs no display.
namespace triptych::app {

/// `--export` and the options that go with it.
void addExportOptions(Arguments& arguments);

/// Whether `--export`, or an option that is of no use without it, was given.
[[nodiscard]] bool wantsExport(const Arguments& arguments);

/// Throws `Exit` unless the file was saved.
void runExport(const Arguments& arguments);

} // namespace triptych::app
