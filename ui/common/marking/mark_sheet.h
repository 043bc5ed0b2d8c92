#pragma once

#include "ui/common/marking/test_files.h"
#include "ui/common/running/test_result.h"

namespace triptych::ui {

struct Mark : TestResult {
    /// The answer or the program that was marked. It is empty if there was none.
    QString path{};
};

/// A class's results. Its sentences are in the language that was current during marking.
struct MarkSheet {
    struct Test {
        /// For a column's heading. It names the task too, if there are several.
        QString name;
        double fullMarks = 0.0;
        TestFile file{};
        AnyPuzzle puzzle{};

        /// What a program for this test may be called, and its NAME.INP and NAME.OUT likewise.
        [[nodiscard]] QStringList fileNames() const;
    };

    struct Student {
        QString name;
        /// One for each test.
        std::vector<Mark> marks{};

        [[nodiscard]] double total() const;
    };

    std::vector<Test> tests{};
    std::vector<Student> students{};
    bool ranPrograms = false;
    /// For each input, student or answer that could not be marked, why not.
    QStringList leftOut{};
    /// For each of the teacher's own answers that does not get full marks, why not.
    QStringList doubts{};

    [[nodiscard]] double fullMarks() const;
    /// The mark's reason, led by its verdict if it is a program's. It is empty if there is nothing to say.
    [[nodiscard]] QString remarkOn(const Mark& mark) const;
    /// As Vietnamese class lists are: by the last word of the name, and then by the whole.
    void sortByGivenName();
};

} // namespace triptych::ui
