#pragma once

#include "app/console/exit_code.h"

#include <string_view>

/// The standard streams and Ctrl-C, as each platform has them. `console.h` is built on this.
namespace triptych::app::terminal {

enum class Stream { Output, Errors };
enum class WriteEnd { Written, PipeClosed, DiskFull, Failed };

/// Runs in a signal handler or on a thread of the system's, and is given the code to exit with.
using InterruptHandler = void (*)(ExitCode code);

/// Makes standard input deliver the bytes of a file or a pipe unchanged.
void prepareInput();
/// Calls `handler` for Ctrl-C or a request to terminate, and makes a closed pipe an error of `write`.
void catchInterrupts(InterruptHandler handler);

[[nodiscard]] bool isTerminal(Stream stream);
/// Writes UTF-8 at once. After `Failed`, `qt_error_string()` gives the cause.
WriteEnd write(Stream stream, std::string_view text);

} // namespace triptych::app::terminal
