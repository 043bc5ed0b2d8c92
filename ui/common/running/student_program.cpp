#include "ui/common/running/student_program.h"

#include "ui/common/files/reading.h"
#include "ui/common/running/work_folder.h"
#include "ui/common/wording/tr.h"

#include <QRegularExpression>

namespace triptych::ui {
namespace {

using namespace std::chrono_literals;

constexpr RunLimits compilerLimits{
    .time = 60s, .memoryBytes = 2048 * megabyte, .outputBytes = 1024 * megabyte};
constexpr qint64 longestProgramBytes = 256 * megabyte;
constexpr qint64 longestKeptMessage = 64 * 1024;

tl::unexpected<BuildFailure> buildFailure(const QString& message,
                                          BuildFailure::Kind kind = BuildFailure::Kind::Other) {
    return tl::unexpected(BuildFailure{kind, message});
}

FileResult<void> copyProgram(const QString& path, const WorkFolder& folder) {
    const QString name = QDir::toNativeSeparators(path);
    if (!QFileInfo::exists(path)) {
        return tl::unexpected(Tr::tr("There is no file “%1”.").arg(name));
    }
    if (!isProgramFile(path)) {
        return tl::unexpected(
            Tr::tr("“%1” is not a program: neither a .cpp, .pas or .py file, nor an executable.").arg(name));
    }
    QFile file(path);
    const QByteArray bytes =
        file.open(QIODevice::ReadOnly) ? file.read(std::min(file.size(), longestProgramBytes)) : QByteArray();
    if (file.error() != QFile::NoError) {
        return tl::unexpected(Tr::tr("“%1” cannot be read (%2).").arg(name, file.errorString()));
    }
    return folder.write(nameForCompiler(path), bytes);
}

/// Programs open NAME.INP, name.inp and Name.inp alike, and on Linux those are different files.
QStringList inputFileNames(const QStringList& names) {
    QStringList files;
    for (const QString& name : names) {
        for (const QString& stem : {name, name.toUpper(), name.toLower()}) {
            files += {stem + ".INP", stem + ".inp"};
        }
    }
    files.removeDuplicates();
    return files;
}

/// A link is never followed: it could lead to the expected answer.
QString answerFileIn(const WorkFolder& folder, const QStringList& names) {
    const QFileInfoList files = QDir(folder.path()).entryInfoList(QDir::Files | QDir::NoSymLinks, QDir::Size);
    for (const QFileInfo& file : files) {
        if (file.suffix().toLower() == u"out" &&
            names.contains(file.completeBaseName(), Qt::CaseInsensitive)) {
            return file.filePath();
        }
    }
    return folder.outputFile();
}

QString describeCrash(const ProcessEnd& end) {
    if (end.kind == ProcessEnd::Kind::Exited) {
        return Tr::tr("It ended with exit code %1, where a judge expects 0.").arg(end.code);
    }
    switch (end.crash) {
    case ProcessEnd::Crash::BadAccess:
        return Tr::tr(
            "It touched memory that is not its own. Look for an index out of range, or a recursion with no end.");
    case ProcessEnd::Crash::Arithmetic:
        return Tr::tr("It divided by zero.");
    case ProcessEnd::Crash::Aborted:
        return Tr::tr("It aborted.");
    case ProcessEnd::Crash::Other:
        break;
    }
    return Tr::tr("The system ended it, with code %1.").arg(end.code);
}

/// A single request for far too much is refused outright, and each language reports that in its own way.
bool wasRefusedMemory(const QString& errorOutput) {
    static const QRegularExpression sign("std::bad_alloc|MemoryError|Runtime error 203|EOutOfMemory");
    return errorOutput.contains(sign);
}

/// Nothing if the program ended in good order, within the limits.
std::optional<TestResult> failureOf(const ProcessEnd& end, const RunLimits& limits,
                                    const WorkFolder& folder) {
    using enum ProcessEnd::Kind;
    const bool crashed = end.kind == Crashed || (end.kind == Exited && end.code != 0);
    const QString errorOutput =
        crashed ? QString::fromUtf8(endOfFile(folder.errorFile(), 600)).remove(folder.path() + u'/').trimmed()
                : QString();
    if (end.kind == Stopped) {
        return TestResult{.reason = Tr::tr("It was stopped.")};
    }
    if (end.kind == OutOfMemory || end.peakMemoryBytes > limits.memoryBytes ||
        wasRefusedMemory(errorOutput)) {
        return TestResult{TestVerdict::OutOfMemory, 0.0,
                          Tr::tr("It needs more than %1.").arg(megabytesText(limits.memoryBytes))};
    }
    if (end.kind == TooMuchOutput || QFileInfo(folder.outputFile()).size() > limits.outputBytes) {
        return TestResult{TestVerdict::TooMuchOutput, 0.0,
                          Tr::tr("It wrote more than %1.").arg(megabytesText(limits.outputBytes))};
    }
    if (end.kind == OutOfTime || end.time > limits.time) {
        return TestResult{TestVerdict::OutOfTime, 0.0,
                          Tr::tr("It needs more than %1 of processor time.").arg(secondsText(limits.time))};
    }
    if (end.kind == Idle) {
        return TestResult{TestVerdict::OutOfTime, 0.0,
                          Tr::tr("It kept waiting for something, and did not end.")};
    }
    if (end.kind == TooManyProcesses) {
        return TestResult{TestVerdict::Crashed, 0.0,
                          Tr::tr("It started more than %1 processes or threads.").arg(end.code)};
    }
    if (crashed) {
        return TestResult{TestVerdict::Crashed, 0.0, (describeCrash(end) + u'\n' + errorOutput).trimmed()};
    }
    return std::nullopt;
}

} // namespace

RunLimits RunSettings::limitsFor(const PuzzleDescription& puzzle) const {
    return {.time = timeLimit.value_or(puzzle.usualTimeLimit()), .memoryBytes = memoryLimitBytes};
}

FileResult<void> checkConfinement() {
    if (!platformConfines()) {
        return tl::unexpected(Tr::tr("This system has no sandbox."));
    }
    return WorkFolder().run({.program = "/bin/true"}, {}, {}).map([](const ProcessEnd& /*end*/) {});
}

tl::expected<StudentProgram, BuildFailure>
StudentProgram::build(const QString& path, const RunSettings& settings, const std::stop_token& stop) {
    const auto folder = std::make_shared<const WorkFolder>();
    if (const auto copied = copyProgram(path, *folder); !copied) {
        return buildFailure(copied.error());
    }
    const QString name = nameForCompiler(path);
    Launch launch{.program = folder->filePath(name),
                  .isConfined = settings.isConfined,
                  .visibleFolders = {folder->path()},
                  .hiddenFolders = settings.hiddenFolders};
    const Compiler* compiler = compilerFor(path);
    if (!compiler) {
        QFile::setPermissions(launch.program, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        return StudentProgram(folder, launch);
    }
    const auto compilerPath = locateCompiler(*compiler, settings.compilerPaths);
    if (!compilerPath) {
        return buildFailure(compilerPath.error(), BuildFailure::Kind::NoCompiler);
    }

    Launch compiling = launch;
    compiling.program = *compilerPath;
    // A name that starts with - or @ would be taken for an option.
    compiling.arguments = compileArgumentsOf(*compiler, *compilerPath) +
                          QStringList{name.front().isLetterOrNumber() ? name : "./" + name};
    compiling.limits = compilerLimits;
    compiling.visibleFolders = installationOf(*compilerPath);
    const auto end = folder->run(compiling, {}, stop);
    if (!end || end->kind == ProcessEnd::Kind::Stopped) {
        return buildFailure(end ? Tr::tr("It was stopped.") : end.error());
    }
    if (end->kind != ProcessEnd::Kind::Exited) {
        return buildFailure(
            Tr::tr("The compiler did not finish. %1").arg(failureOf(*end, compilerLimits, *folder)->reason),
            BuildFailure::Kind::Rejected);
    }
    if (end->code != 0) {
        const QByteArray words = startOfFile(folder->outputFile(), longestKeptMessage) +
                                 startOfFile(folder->errorFile(), longestKeptMessage);
        return buildFailure(QString::fromUtf8(words).trimmed(), BuildFailure::Kind::Rejected);
    }

    launch.visibleFolders += compiling.visibleFolders;
    if (compiler->runArguments.isEmpty()) {
        launch.program = folder->filePath(compiledName());
    } else {
        launch.arguments = compiler->runArguments + QStringList{launch.program};
        launch.program = *compilerPath;
    }
    return StudentProgram(folder, launch);
}

TestResult StudentProgram::run(const PreparedTest& test, const RunLimits& limits,
                               const QStringList& fileNames, const std::stop_token& stop,
                               int timeFactor) const {
    const WorkFolder folder;
    const QStringList names = fileNames + QStringList{test.puzzle.description->id()};
    for (const QString& name : inputFileNames(names)) {
        if (const auto written = folder.write(name, test.input); !written) {
            return {.reason = written.error()};
        }
    }
    Launch launch = m_launch;
    launch.limits = limits;
    launch.limits.time *= timeFactor;
    const auto end = folder.run(launch, test.input, stop);
    if (!end) {
        return {.reason = end.error()};
    }
    std::optional<TestResult> result = failureOf(*end, limits, folder);
    const QString answer = answerFileIn(folder, names);
    if (!result) {
        result = test.judgeFile(answer, stop);
    }
    result->reason.remove(m_folder->path() + u'/');
    result->time = end->time;
    result->memoryBytes = end->peakMemoryBytes;
    result->output = startOfFile(answer, result->hasAnswer() ? TestResult::longestOutput : 1024);
    return *result;
}

} // namespace triptych::ui
