#pragma once

#include "app/console/arguments.h"
#include "app/console/exit_code.h"

/// Each command declares its arguments, parses them, and does its work.
namespace triptych::app {

[[nodiscard]] ExitCode solve(Arguments& arguments);
[[nodiscard]] ExitCode analyse(Arguments& arguments);
[[nodiscard]] ExitCode check(Arguments& arguments);
[[nodiscard]] ExitCode generate(Arguments& arguments);
[[nodiscard]] ExitCode mark(Arguments& arguments);
[[nodiscard]] ExitCode program(Arguments& arguments);
[[nodiscard]] ExitCode test(Arguments& arguments);
[[nodiscard]] ExitCode makeTests(Arguments& arguments);

} // namespace triptych::app
