#pragma once

#include "ui/export/scene_boards.h"
#include "ui/paint/theme.h"

namespace triptych::ui {

struct SceneRecording {
    enum class Steps { All, Chapters, Some };

    /// For the page's script; see the types at the head of resources/page/page.js.
    QJsonObject data;
    /// Which of the scene's steps it holds.
    Steps steps = Steps::All;
    qsizetype bytes = 0;
};

/// The fullest recording that fits in `mostBytes`, or if none does, the scene's first and last step.
[[nodiscard]] SceneRecording recordScene(const SceneBoards& boards, const Theme& theme, qsizetype mostBytes,
                                         const std::stop_token& stop);

} // namespace triptych::ui
