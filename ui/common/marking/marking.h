#pragma once

#include "ui/common/files/file_result.h"
#include "ui/common/puzzle/puzzle_description.h"

#include <QStringList>

#include <functional>
#include <stop_token>
#include <vector>

namespace triptych::ui {

struct Mark {
    double score = 0.0;
    /// Empty for full marks.
    QString reason{};
    /// Empty if the student has no file for this test.
    QString answerPath{};
};

/// A class's results. Its sentences are in the language of the moment of marking.
struct MarkSheet {
    struct Test {
        QString name;
        QString path;
        double fullMarks = 0.0;
    };

    struct Student {
        QString name;
        /// One for each test.
        std::vector<Mark> marks{};

        [[nodiscard]] double total() const;
    };

    std::vector<Test> tests;
    std::vector<Student> students;
    /// For each input or student that could not be used, why not.
    QStringList leftOut;

    [[nodiscard]] double fullMarks() const;
};

struct MarkingOptions {
    /// After a stop request the sheet is incomplete, and good only for throwing away.
    std::stop_token stop{};
    std::function<void(int done, int total)> onProgress{};
};

/// Marks each student's folder in `answersFolder` against the inputs in `testsFolder`. Files are matched by
/// base name, whatever the letter case. It fails only when there is no test, or no student.
[[nodiscard]] FileResult<MarkSheet> markFolders(const QString& testsFolder, const QString& answersFolder,
                                                PuzzleDescriptions puzzles,
                                                const MarkingOptions& options = {});

} // namespace triptych::ui
