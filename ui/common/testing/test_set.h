#pragma once

#include "ui/common/files/file_result.h"
#include "ui/common/testing/test_design.h"

namespace triptych::ui {

inline constexpr int maxTestSetSize = 500;

[[nodiscard]] int usualTestSetSize(const PuzzleDescription& puzzle);

/// What `solve` would print, unless the board came with an answer.
[[nodiscard]] std::string rightAnswerTo(const PuzzleDescription& puzzle, const TestBoard& board,
                                        const std::stop_token& stop);

struct TestSetOptions {
    quint64 seed = 1;
    /// By default, `usualTestSetSize`.
    std::optional<int> count{};
    std::stop_token stop{};
};

/// Writes FOLDER/Test01/NAME.INP and NAME.OUT and so on, where NAME is the folder's own name, and a
/// README.txt that says what each test is for. It returns that list. If anything is in the way, or the work
/// fails or is stopped, nothing is left written.
[[nodiscard]] FileResult<QStringList> writeTestSet(const PuzzleDescription& puzzle, const QString& folder,
                                                   const TestSetOptions& options);

} // namespace triptych::ui
