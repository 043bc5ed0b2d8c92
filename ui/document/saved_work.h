#pragma once

#include "ui/common/files/file_result.h"
#include "ui/document/lesson.h"

#include <string_view>

namespace triptych::ui {

inline constexpr int savedWorkVersion = 2;

/// What a `.triptych` file holds. It has at least one scene, here or in the lesson.
struct SavedWork {
    /// At most one for each puzzle; the first is the one on show.
    std::vector<Snapshot> puzzles;
    Lesson lesson{};
    /// The board that stands beside the one on show.
    std::optional<Snapshot> beside{};
    /// What reading it passed over, such as a misspelt key: one sentence each.
    QStringList warnings{};

    [[nodiscard]] Snapshot firstSnapshot() const {
        return puzzles.empty() ? firstSnapshotOf(lesson) : puzzles.front();
    }
};

[[nodiscard]] bool looksLikeSavedWork(std::string_view bytes);
/// A failure names `fileName`, the place and the cause.
[[nodiscard]] FileResult<SavedWork> readSavedWork(std::string_view bytes, const QString& fileName);
[[nodiscard]] QByteArray writeSavedWork(const SavedWork& work);

} // namespace triptych::ui
