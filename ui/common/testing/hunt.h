#pragma once

#include "ui/common/running/student_program.h"
#include "ui/common/testing/trials.h"

/// Looks for an input on which a program fails, makes it as small as it can, and names the likely mistake.
namespace triptych::ui {

struct HuntProgress {
    enum class Phase { Searching, Shrinking, Diagnosing };

    Phase phase = Phase::Searching;
    int inputsTried = 0;
    /// How much of the budget is spent, from 0 to 1.
    double share = 0.0;

    /// A phrase with no full stop.
    [[nodiscard]] QString text() const;
};

struct HuntOptions {
    RunLimits limits{};
    /// Wall-clock time. Shrinking and diagnosis may each go on for a short while after it.
    std::chrono::milliseconds budget = std::chrono::seconds(20);
    quint64 seed = 1;
    /// Also tries inputs that only Triptych's own rules cover.
    bool isExtended = false;
    /// Boards of this puzzle to try before any other, such as those that failed last time.
    std::vector<std::any> firstBoards{};
    bool triesOnlyThose = false;
    std::stop_token stop{};
    std::function<void(const HuntProgress&)> onProgress{};
};

struct FoundFailure {
    AnyPuzzle puzzle;
    TestResult result;
    std::string rightAnswer;
    std::optional<LikelyCause> cause;
};

struct HuntReport {
    struct Tally {
        QString purpose;
        int inputs = 0;
    };

    std::optional<FoundFailure> failure{};
    /// What the search tried, before any failure. A family with no input was not reached in time.
    std::vector<Tally> tried{};
    RunLimits limits{};
    /// The most that any of the largest inputs took, if one was reached.
    std::optional<std::chrono::milliseconds> largestTime{};
    qint64 largestMemoryBytes = 0;

    /// For a program that passed: how many inputs it did, and its time and memory against the limits.
    [[nodiscard]] QStringList summary() const;
    /// A line for each family, with its number of inputs.
    [[nodiscard]] QString tallies() const;
};

/// It fails only if the program cannot be run, or after a stop request.
[[nodiscard]] FileResult<HuntReport> hunt(const PuzzleDescription& puzzle, const ProgramRunner& runner,
                                          const HuntOptions& options);
[[nodiscard]] FileResult<HuntReport> hunt(const PuzzleDescription& puzzle, const StudentProgram& program,
                                          const QStringList& fileNames, const HuntOptions& options);

/// The names under which a student's own program finds its input: that of its file, and any NAME.INP that
/// its source mentions.
[[nodiscard]] QStringList fileNamesFor(const QString& programPath);

/// The start of a text, for showing: at most so many lines, with "…" where more follows.
[[nodiscard]] QString excerptOf(const QByteArray& text, int lines);

} // namespace triptych::ui
