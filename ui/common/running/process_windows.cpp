#include "ui/common/running/compiler_search.h"
#include "ui/common/running/job_windows.h"
#include "ui/common/running/process.h"
#include "ui/common/wording/tr.h"

#include <QCoreApplication>
#include <QDir>
#include <QMap>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QScopeGuard>

#include <algorithm>
#include <array>
#include <vector>

namespace triptych::ui {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds watchInterval = 20ms;

/// The exit codes of a program that the system could not load.
constexpr std::array<DWORD, 3> missingLibraryCodes{0xC0000135, 0xC0000139, 0xC000007B};

std::wstring nativePath(const QString& path) {
    return QDir::toNativeSeparators(path).toStdWString();
}

/// The path in its 8.3 spelling, where the disk has one. Most compilers for Windows cannot open a path with
/// letters outside the system's code page, and the temporary folder has the user's name in it.
QString asciiPath(const QString& path) {
    std::array<wchar_t, MAX_PATH> shortPath{};
    const bool isAscii = std::ranges::all_of(path, [](QChar each) { return each.unicode() < 128; });
    const DWORD length =
        isAscii ? 0 : GetShortPathNameW(nativePath(path).c_str(), shortPath.data(), MAX_PATH);
    return length > 0 && length < MAX_PATH ? QString::fromWCharArray(shortPath.data())
                                           : QDir::toNativeSeparators(path);
}

/// As the C runtime splits it again: backslashes are special only before a quote.
std::wstring commandLineOf(const Launch& launch) {
    static const QRegularExpression beforeQuote("(\\\\*)\"");
    static const QRegularExpression atEnd("(\\\\+)\\z");
    QStringList words = QStringList{QDir::toNativeSeparators(launch.program)} + launch.arguments;
    for (QString& word : words) {
        word = u'"' + word.replace(beforeQuote, "\\1\\1\\\"").replace(atEnd, "\\1\\1") + u'"';
    }
    return words.join(u' ').toStdWString();
}

std::wstring environmentOf(const Launch& launch) {
    // An executable from Code::Blocks needs its compiler's DLLs. Failing those, Triptych's own may do.
    static const QString compiler = searchForCompiler("g++");
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QStringList path{QFileInfo(launch.program).path(), compiler.section(u'/', 0, -2),
                     environment.value("PATH"), QCoreApplication::applicationDirPath()};
    path.removeAll(QString());
    environment.insert("PATH", QDir::toNativeSeparators(path.join(u';')));
    environment.insert("TEMP", asciiPath(launch.folder));
    environment.insert("TMP", asciiPath(launch.folder));
    QStringList entries = environment.toStringList();
    entries.sort(Qt::CaseInsensitive);
    return (entries.join(QChar::Null) + QChar::Null).toStdWString();
}

/// A file that a child can inherit. Null if it cannot be opened.
OwnedHandle openStream(const QString& path, DWORD rights, DWORD creation) {
    SECURITY_ATTRIBUTES inheritable{.nLength = sizeof(SECURITY_ATTRIBUTES), .bInheritHandle = TRUE};
    const HANDLE file =
        CreateFileW(nativePath(path).c_str(), rights, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    &inheritable, creation, FILE_ATTRIBUTE_TEMPORARY, nullptr);
    return OwnedHandle(file == INVALID_HANDLE_VALUE ? nullptr : file);
}

struct Streams {
    explicit Streams(const Launch& launch)
        : input(openStream(launch.inputFile, GENERIC_READ, OPEN_EXISTING)),
          output(openStream(launch.outputFile, GENERIC_WRITE, CREATE_ALWAYS)),
          errors(openStream(launch.errorFile, GENERIC_WRITE, CREATE_ALWAYS)) {}

    [[nodiscard]] qint64 writtenBytes() const {
        LARGE_INTEGER ofOutput{};
        LARGE_INTEGER ofErrors{};
        GetFileSizeEx(output.get(), &ofOutput);
        GetFileSizeEx(errors.get(), &ofErrors);
        return ofOutput.QuadPart + ofErrors.QuadPart;
    }

    OwnedHandle input;
    OwnedHandle output;
    OwnedHandle errors;
};

/// Returns the system's error, or 0.
DWORD startIn(Job& job, const Launch& launch, const Streams& streams) {
    // Children inherit this. A crash or a missing DLL would otherwise show a dialog and wait.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);

    // Only these are inherited, and not the files of the runs on other threads.
    std::array handles{streams.input.get(), streams.output.get(), streams.errors.get()};
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> storage(size);
    const auto attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(storage.data());
    if (InitializeProcThreadAttributeList(attributes, 1, 0, &size) == 0) {
        return GetLastError();
    }
    const QScopeGuard release([attributes] { DeleteProcThreadAttributeList(attributes); });

    STARTUPINFOEXW startup{.StartupInfo = {.cb = sizeof(STARTUPINFOEXW),
                                           .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                                           .hStdInput = handles[0],
                                           .hStdOutput = handles[1],
                                           .hStdError = handles[2]},
                           .lpAttributeList = attributes};
    // A hidden console of its own also keeps the prompt's Ctrl-C from reaching it.
    constexpr DWORD flags =
        CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    const std::wstring program = nativePath(launch.program);
    const std::wstring folder = asciiPath(launch.folder).toStdWString();
    std::wstring commandLine = commandLineOf(launch);
    std::wstring environment = environmentOf(launch);
    PROCESS_INFORMATION process{};
    const bool hasStarted =
        UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, handles.data(),
                                  sizeof handles, nullptr, nullptr) != 0 &&
        CreateProcessW(program.c_str(), commandLine.data(), nullptr, nullptr, TRUE, flags, environment.data(),
                       folder.c_str(), &startup.StartupInfo, &process) != 0 &&
        job.start(process);
    return hasStarted ? 0 : GetLastError();
}

/// Windows reports a crash as an exit code: that of the exception.
void recordExit(ProcessEnd& end, DWORD code) {
    using enum ProcessEnd::Crash;
    constexpr DWORD failedFast = 0xC0000409;
    constexpr DWORD corruptedHeap = 0xC0000374;
    static const QMap<DWORD, ProcessEnd::Crash> crashes{{EXCEPTION_ACCESS_VIOLATION, BadAccess},
                                                        {EXCEPTION_STACK_OVERFLOW, BadAccess},
                                                        {corruptedHeap, BadAccess},
                                                        {EXCEPTION_INT_DIVIDE_BY_ZERO, Arithmetic},
                                                        {EXCEPTION_FLT_DIVIDE_BY_ZERO, Arithmetic},
                                                        {failedFast, Aborted}};
    end.crash = crashes.value(code, Other);
    const bool isException = code >> 28U == 0xC;
    end.kind = isException ? ProcessEnd::Kind::Crashed : ProcessEnd::Kind::Exited;
    end.code = isException ? qint64{code} : qint64{static_cast<qint32>(code)};
}

std::optional<ProcessEnd::Kind> limitBroken(const Job::Usage& usage, const RunLimits& limits) {
    using enum ProcessEnd::Kind;
    if (usage.processes > Job::maxProcesses) {
        return TooManyProcesses;
    }
    if (usage.residentBytes > limits.memoryBytes) {
        return OutOfMemory;
    }
    if (usage.writtenBytes > limits.outputBytes) {
        return TooMuchOutput;
    }
    return usage.time > limits.time ? std::optional(OutOfTime) : std::nullopt;
}

ProcessEnd watch(const Job& job, const Streams& streams, const RunLimits& limits,
                 const std::stop_token& stop) {
    ProcessEnd end;
    // Only intervals with no progress count, so that sharing the processor changes no verdict.
    std::chrono::milliseconds waited{};
    while (!stop.stop_requested()) {
        const std::optional<DWORD> code = job.waitForExit(watchInterval);
        Job::Usage usage = job.usage();
        usage.writtenBytes = std::max(usage.writtenBytes, streams.writtenBytes());
        waited += usage.time > end.time ? 0ms : watchInterval;
        end.time = std::max(end.time, usage.time);
        end.peakMemoryBytes = std::max(end.peakMemoryBytes, usage.residentBytes);
        if (const auto broken = limitBroken(usage, limits)) {
            end.kind = *broken;
            end.code = broken == ProcessEnd::Kind::TooManyProcesses ? Job::maxProcesses : 0;
            return end;
        }
        if (code) {
            recordExit(end, *code);
            return end;
        }
        if (waited > limits.time + 1s) {
            end.kind = ProcessEnd::Kind::Idle;
            return end;
        }
    }
    return {ProcessEnd::Kind::Stopped};
}

} // namespace

FileResult<ProcessEnd> runProcess(const Launch& launch, const std::stop_token& stop) {
    const QString name = QFileInfo(launch.program).fileName();
    const Streams streams(launch);
    Job job(launch.limits);
    const DWORD error = startIn(job, launch, streams);
    if (error == ERROR_BAD_EXE_FORMAT || error == ERROR_EXE_MACHINE_TYPE_MISMATCH) {
        return tl::unexpected(Tr::tr("“%1” is not a program that this Windows can run.").arg(name));
    }
    if (error != 0) {
        return tl::unexpected(
            Tr::tr("“%1” cannot be started (%2).").arg(name, qt_error_string(static_cast<int>(error))));
    }
    const ProcessEnd end = watch(job, streams, launch.limits, stop);
    if (std::ranges::count(missingLibraryCodes, end.code) > 0) {
        return tl::unexpected(
            Tr::tr(
                "“%1” needs a DLL that is missing or does not suit it. Give its source file instead, or link it with -static.")
                .arg(name));
    }
    return end;
}

bool platformConfines() {
    return false;
}

} // namespace triptych::ui
