#pragma once

#include "ui/common/running/compilers.h"
#include "ui/common/running/process.h"
#include "ui/common/running/test_result.h"

#include <memory>

namespace triptych::ui {

class WorkFolder;

/// How programs are compiled and run.
struct RunSettings {
    /// By default, what suits the puzzle.
    std::optional<std::chrono::milliseconds> timeLimit{};
    qint64 memoryLimitBytes = RunLimits().memoryBytes;
    CompilerPaths compilerPaths{};
    /// Further names for NAME.INP and NAME.OUT.
    QStringList fileNames{};
    /// Only the user may switch this off, after `checkConfinement` has failed.
    bool isConfined = true;
    QStringList hiddenFolders{};

    [[nodiscard]] RunLimits limitsFor(const PuzzleDescription& puzzle) const;
};

/// Tries the sandbox out. A failure says why programs cannot be confined here.
[[nodiscard]] FileResult<void> checkConfinement();

struct BuildFailure {
    enum class Kind { Rejected, NoCompiler, Other };

    Kind kind = Kind::Other;
    /// For `Rejected`, the compiler's own words.
    QString message{};
};

/// A program that is ready to run. It is a copy, so the original may change meanwhile.
class StudentProgram {
public:
    /// Compiles a source file, or takes an executable as it is.
    [[nodiscard]] static tl::expected<StudentProgram, BuildFailure>
    build(const QString& path, const RunSettings& settings, const std::stop_token& stop);

    /// Runs it on one input and checks its answer. Any number of threads may do so at once.
    ///
    /// It is stopped only at `timeFactor` times the time limit, so that the result shows how far over it
    /// went.
    [[nodiscard]] TestResult run(const PreparedTest& test, const RunLimits& limits,
                                 const QStringList& fileNames, const std::stop_token& stop,
                                 int timeFactor = 1) const;

private:
    StudentProgram(std::shared_ptr<const WorkFolder> folder, Launch launch)
        : m_folder(std::move(folder)), m_launch(std::move(launch)) {}

    std::shared_ptr<const WorkFolder> m_folder;
    Launch m_launch;
};

} // namespace triptych::ui
