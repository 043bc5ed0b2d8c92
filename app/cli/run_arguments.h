#pragma once

#include "app/console/arguments.h"
#include "ui/common/running/student_program.h"

/// The options of the commands that run students' programs.
namespace triptych::app {

/// Declares them, and returns their names.
QStringList addRunOptions(Arguments& arguments);
/// It ends the command if programs cannot be confined and the person has not allowed that.
[[nodiscard]] ui::RunSettings runSettingsFrom(const Arguments& arguments);

} // namespace triptych::app
