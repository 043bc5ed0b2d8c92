#include "ui/common/files/reading.h"
#include "ui/common/running/process.h"
#include "ui/common/wording/tr.h"

#include <QCoreApplication>
#include <QDir>
#include <QMap>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryFile>

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

namespace triptych::ui {
namespace {

/// See app/guard/main.cpp.
QString guardPath() {
    const QString folder = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable("triptych-guard", {folder, folder + "/../libexec/triptych"});
}

QStringList sandboxArguments(const Launch& launch, const QString& guard) {
    QStringList words{"--unshare-all", "--die-with-parent", "--new-session",
                      "--as-pid-1",    "--cap-drop",        "ALL"};
    for (const QString path : {"/usr", "/bin", "/lib", "/lib32", "/lib64"}) {
        const QFileInfo folder(path);
        words += folder.isSymLink() ? QStringList{"--symlink", folder.symLinkTarget(), path}
                                    : QStringList{"--ro-bind-try", path, path};
    }
    for (const QString& path : launch.hiddenFolders) {
        if (const QString real = QFileInfo(path).canonicalFilePath(); real.startsWith("/usr/")) {
            words += {"--tmpfs", real, "--remount-ro", real};
        }
    }
    for (const QString& path :
         QStringList{"/etc/alternatives", "/etc/fpc.cfg", "/etc/ld.so.cache"} + launch.visibleFolders) {
        words += {"--ro-bind-try", path, path};
    }
    return words + QStringList{"--ro-bind",    guard,         "/guard",       "--bind",
                               launch.folder,  launch.folder, "--chdir",      launch.folder,
                               "--proc",       "/proc",       "--dev",        "/dev",
                               "--remount-ro", "/proc",       "--remount-ro", "/dev",
                               "--remount-ro", "/",           "/guard"};
}

QProcessEnvironment plainEnvironment(const Launch& launch) {
    QProcessEnvironment environment;
    environment.insert("PATH", QFileInfo(launch.program).path() + ":/usr/local/bin:/usr/bin:/bin");
    environment.insert("HOME", launch.folder);
    environment.insert("TMPDIR", launch.folder);
    environment.insert("LANG", "C.UTF-8");
    return environment;
}

/// Runs between fork and exec. A session of its own keeps the terminal's Ctrl-C from reaching the child.
void prepareChild(int report, bool isConfined) {
    constexpr int reportDescriptor = 3;
    setsid();
    prctl(PR_SET_PDEATHSIG, isConfined ? SIGKILL : SIGTERM);
    dup2(report, reportDescriptor);
    fcntl(reportDescriptor, F_SETFD, 0);
    // Any other inherited descriptor would be a way out of the sandbox.
    close_range(reportDescriptor + 1, ~0U, CLOSE_RANGE_CLOEXEC);
}

/// Bubblewrap passes no signal on, so a confined guard is sent its own.
void askToStop(QProcess& process, bool isConfined) {
    if (!isConfined) {
        process.terminate();
        return;
    }
    QFile children(QStringLiteral("/proc/%1/task/%1/children").arg(process.processId()));
    const int guard = children.open(QIODevice::ReadOnly) ? children.readAll().trimmed().toInt() : 0;
    if (guard <= 0 || kill(guard, SIGKILL) != 0) {
        process.kill();
    }
}

FileResult<ProcessEnd> endFromReport(const QList<QByteArray>& report, const Launch& launch) {
    using enum ProcessEnd::Kind;
    using enum ProcessEnd::Crash;
    static const QMap<QByteArray, ProcessEnd::Kind> kinds{
        {"exit", Exited},        {"time", OutOfTime},       {"waiting", Idle},
        {"memory", OutOfMemory}, {"output", TooMuchOutput}, {"processes", TooManyProcesses}};
    static const QMap<int, ProcessEnd::Crash> crashes{
        {SIGSEGV, BadAccess}, {SIGBUS, BadAccess}, {SIGFPE, Arithmetic}, {SIGABRT, Aborted}};
    const int number = report[1].toInt();
    if (report[0] == "unstartable") {
        return tl::unexpected(
            Tr::tr("“%1” cannot be started (%2).").arg(launch.program, qt_error_string(number)));
    }
    return ProcessEnd{.kind = kinds.value(report[0], Crashed),
                      .code = number,
                      .crash = crashes.value(number, Other),
                      .time = std::chrono::milliseconds(report[2].toLongLong()),
                      .peakMemoryBytes = report[3].toLongLong()};
}

} // namespace

FileResult<ProcessEnd> runProcess(const Launch& launch, const std::stop_token& stop) {
    static const QString guard = guardPath();
    const QString sandbox = QStandardPaths::findExecutable("bwrap");
    if (guard.isEmpty()) {
        return tl::unexpected(
            Tr::tr("A part of Triptych, triptych-guard, is missing. Install Triptych again."));
    }
    if (launch.isConfined && sandbox.isEmpty()) {
        return tl::unexpected(Tr::tr("The package bubblewrap is not installed."));
    }
    QTemporaryFile report(launch.outputFile);
    if (!report.open()) {
        return tl::unexpected(report.errorString());
    }
    const RunLimits& limits = launch.limits;
    const QStringList command =
        QStringList{QString::number(limits.time.count()), QString::number(limits.memoryBytes),
                    QString::number(limits.outputBytes), launch.program} +
        launch.arguments;
    QProcess process;
    process.setWorkingDirectory(launch.folder);
    process.setProcessEnvironment(plainEnvironment(launch));
    process.setStandardInputFile(launch.inputFile);
    process.setStandardOutputFile(launch.outputFile);
    process.setStandardErrorFile(launch.errorFile);
    process.setChildProcessModifier(
        [descriptor = report.handle(), &launch] { prepareChild(descriptor, launch.isConfined); });
    process.start(launch.isConfined ? sandbox : guard,
                  launch.isConfined ? sandboxArguments(launch, guard) + command : command);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(20)) {
        if (stop.stop_requested()) {
            askToStop(process, launch.isConfined);
        }
    }
    if (stop.stop_requested()) {
        return ProcessEnd{ProcessEnd::Kind::Stopped};
    }
    report.seek(0);
    if (const QList<QByteArray> fields = report.readAll().split(' '); fields.size() == 4) {
        return endFromReport(fields, launch);
    }
    const QString complaint = QString::fromUtf8(startOfFile(launch.errorFile, 500)).trimmed();
    return tl::unexpected(complaint.isEmpty() ? process.errorString() : complaint);
}

bool platformConfines() {
    return true;
}

} // namespace triptych::ui
