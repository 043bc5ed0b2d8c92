#pragma once

#include "ui/common/files/file_result.h"

#include <QStringList>

#include <chrono>
#include <stop_token>

/// Running someone else's code within limits. Each platform has its own source file for this header.
namespace triptych::ui {

inline constexpr qint64 megabyte = 1 << 20;

/// Each is for a program together with all that it starts.
struct RunLimits {
    /// Processor time. A program may also spend as long again, and a second, doing nothing.
    std::chrono::milliseconds time{1000};
    qint64 memoryBytes = 512 * megabyte;
    qint64 outputBytes = 64 * megabyte;
};

struct Launch {
    /// An absolute path.
    QString program;
    QStringList arguments{};
    /// The working folder. A confined program can write nowhere else.
    QString folder{};
    /// The files behind the three standard streams.
    QString inputFile{};
    QString outputFile{};
    QString errorFile{};
    RunLimits limits{};

    bool isConfined = true;
    /// What a confined program may read, besides the system's own folders.
    QStringList visibleFolders{};
    /// What it must not read, even inside the system's folders.
    QStringList hiddenFolders{};
};

struct ProcessEnd {
    enum class Kind {
        Exited,
        Crashed,
        OutOfTime,
        Idle,
        OutOfMemory,
        TooMuchOutput,
        TooManyProcesses,
        Stopped
    };
    enum class Crash { Other, BadAccess, Arithmetic, Aborted };

    Kind kind = Kind::Exited;
    /// The exit code, or the system's number for the crash.
    qint64 code = 0;
    Crash crash = Crash::Other;
    /// Processor time.
    std::chrono::milliseconds time{};
    qint64 peakMemoryBytes = 0;
};

/// Returns when the program and all that it started have ended. It fails only if the program could not be
/// started. Any number of threads may call it at once.
[[nodiscard]] FileResult<ProcessEnd> runProcess(const Launch& launch, const std::stop_token& stop);

/// Whether this platform has a sandbox at all. Where it has none, `Launch::isConfined` is ignored.
[[nodiscard]] bool platformConfines();

} // namespace triptych::ui
