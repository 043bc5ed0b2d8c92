#pragma once

#include "app/console/exit_code.h"

#include <functional>
#include <string_view>

/// The standard streams and Ctrl-C.
namespace triptych::app {

/// From here on Ctrl-C exits with `ExitCode::Interrupted`, and a closed pipe is an error and not a signal.
void handleSignals();

/// Runs the program, reports an `Exit` that it throws, and returns what `main` should.
[[nodiscard]] int runToExit(const std::function<ExitCode()>& program);

/// Writes to standard output at once. Throws `Exit` for a closed pipe or a full disk.
void print(std::string_view bytes);
void printLine(const QString& line);
/// Writes a line to standard error.
void remark(const QString& line);

/// While it exists, Ctrl-C or a request to terminate is only noted, so that work can end in good order.
class DeferredInterrupt {
public:
    DeferredInterrupt();
    ~DeferredInterrupt();
    Q_DISABLE_COPY_MOVE(DeferredInterrupt)

    [[nodiscard]] bool requested() const;
};

/// One line of standard error that is rewritten in place, and wiped at the end. Only a terminal is sent it.
class ProgressLine {
public:
    ProgressLine() = default;
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    void show(const QString& text);

private:
    qsizetype m_width = 0;
};

} // namespace triptych::app
