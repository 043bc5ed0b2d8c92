#pragma once

#include "ui/common/marking/mark_sheet.h"
#include "ui/common/running/student_program.h"

namespace triptych::ui {

struct MarkingOptions {
    /// After a stop request the sheet is incomplete, and good only for throwing away.
    std::stop_token stop{};
    /// Called from any thread.
    std::function<void(int done, int total)> onProgress{};
    /// With these, students' programs are compiled and run. Without them nothing is ever run.
    std::optional<RunSettings> running{};
};

/// Marks each student's folder in `answersFolder` against the tests in `testsFolder`. It fails only when
/// there is no test, or no student.
[[nodiscard]] FileResult<MarkSheet> markFolders(const QString& testsFolder, const QString& answersFolder,
                                                PuzzleDescriptions puzzles,
                                                const MarkingOptions& options = {});

} // namespace triptych::ui
