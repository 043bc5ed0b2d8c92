#pragma once

#include "ui/document/lesson.h"
#include "ui/common/files/file_result.h"

#include <string_view>

namespace triptych::ui {

inline constexpr int savedWorkVersion = 1;

/// What a `.triptych` file holds. It has at least one scene, here or in the lesson.
struct SavedWork {
    /// At most one a puzzle; the first is the one on show.
    std::vector<Scene> puzzles;
    Lesson lesson{};

    /// What the window shows on opening it.
    [[nodiscard]] const Scene& firstScene() const {
        return puzzles.empty() ? lesson.front().scene : puzzles.front();
    }

    friend bool operator==(const SavedWork&, const SavedWork&) = default;
};

[[nodiscard]] bool looksLikeSavedWork(std::string_view bytes);
/// Every scene of the result has passed `faultIn`. A failure names `fileName`, the place and the cause.
[[nodiscard]] FileResult<SavedWork> readSavedWork(std::string_view bytes, const QString& fileName);
[[nodiscard]] QByteArray writeSavedWork(const SavedWork& work);

} // namespace triptych::ui
