#pragma once

#include "ui/common/running/process.h"

#include <qt_windows.h>

#include <memory>
#include <optional>

namespace triptych::ui {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, HandleCloser>;

/// A Windows job object: a program and all that it starts, measured and ended together. If Triptych itself
/// dies, the system ends them.
class Job {
public:
    static constexpr int maxProcesses = 64;

    struct Usage {
        std::chrono::milliseconds time{};
        qint64 residentBytes = 0;
        qint64 writtenBytes = 0;
        int processes = 0;
    };

    explicit Job(const RunLimits& limits);
    ~Job() { end(); }
    Q_DISABLE_COPY_MOVE(Job)

    /// Takes over a suspended process and its handles, and lets it run. After a failure, `GetLastError` gives
    /// the cause.
    [[nodiscard]] bool start(const PROCESS_INFORMATION& program);
    /// The exit code of the program itself, if it ends within that time.
    [[nodiscard]] std::optional<DWORD> waitForExit(std::chrono::milliseconds most) const;
    [[nodiscard]] Usage usage() const;
    /// Returns when every process has ended, and so has let go of its files.
    void end();

private:
    OwnedHandle m_job;
    OwnedHandle m_process;
    OwnedHandle m_thread;
};

} // namespace triptych::ui
