#pragma once

#include <QStringList>

#include <vector>

namespace triptych::ui {

struct TestFile {
    /// The input's base name, or in Themis's folders the name of the test's folder.
    QString name;
    /// The name of the task's folder. In a flat folder of inputs, it is that folder's.
    QString task;
    bool isThemis = false;
    QString inputPath{};
    /// Empty if the teacher gave no answer.
    QString answerPath{};
};

/// The tests in a flat folder of inputs, in one task's folder as Themis has it, or in a folder of those.
/// `leftOut` gains a sentence for each that cannot be used.
[[nodiscard]] std::vector<TestFile> findTests(const QString& folder, QStringList& leftOut);

} // namespace triptych::ui
