#pragma once

#include "ui/common/files/file_result.h"
#include "ui/document/lesson.h"

#include <string_view>

namespace triptych::ui {

inline constexpr int savedWorkVersion = 1;

/// What a `.triptych` file holds. It has at least one scene, here or in the lesson.
struct SavedWork {
    /// At most one for each puzzle; the first is the one on show.
    std::vector<Snapshot> puzzles;
    Lesson lesson{};
    /// What reading it passed over, such as a misspelt key: one sentence each.
    QStringList warnings{};

    /// What the window shows on opening it.
    [[nodiscard]] const Snapshot& firstSnapshot() const {
        return puzzles.empty() ? lesson.front().snapshot : puzzles.front();
    }
};

[[nodiscard]] bool looksLikeSavedWork(std::string_view bytes);
/// A failure names `fileName`, the place and the cause.
[[nodiscard]] FileResult<SavedWork> readSavedWork(std::string_view bytes, const QString& fileName);
[[nodiscard]] QByteArray writeSavedWork(const SavedWork& work);

} // namespace triptych::ui
