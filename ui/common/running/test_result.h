#pragma once

#include "ui/common/puzzle/puzzle_description.h"

#include <chrono>
#include <optional>

namespace triptych::ui {

enum class TestVerdict {
    Right,
    Partial,
    WrongAnswer,
    UnreadableAnswer,
    OutOfTime,
    OutOfMemory,
    TooMuchOutput,
    Crashed,
    DoesNotCompile,
    NotHandedIn,
    /// Something failed on our side, such as the disk. It is no mark at all.
    NotMarked,
};

/// What became of one answer, or of one run of a program.
struct TestResult {
    /// Enough for the longest list of moves that a task allows.
    static constexpr qint64 longestOutput = 2 << 20;

    TestVerdict verdict = TestVerdict::NotMarked;
    double score = 0.0;
    /// The first fault, or how the run ended, in plain text.
    QString reason{};

    /// Processor time, if a program ran.
    std::optional<std::chrono::milliseconds> time{};
    qint64 memoryBytes = 0;
    /// A program's answer, up to `longestOutput` bytes.
    QByteArray output{};

    /// Whether there was an answer to check.
    [[nodiscard]] bool hasAnswer() const { return verdict <= TestVerdict::UnreadableAnswer; }
};

/// Such as "Wrong answer".
[[nodiscard]] QString nameOf(TestVerdict verdict);
/// Such as "0.25 s".
[[nodiscard]] QString secondsText(std::chrono::milliseconds time);
/// Such as "12 MB".
[[nodiscard]] QString megabytesText(qint64 bytes);

/// One input, ready for any number of answers.
struct PreparedTest {
    explicit PreparedTest(AnyPuzzle any);

    AnyPuzzle puzzle;
    /// In the task's own format.
    std::string input;
    AnswerChecker check;

    [[nodiscard]] TestResult judgeFile(const QString& answerPath, const std::stop_token& stop) const;
};

} // namespace triptych::ui
