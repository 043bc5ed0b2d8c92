#pragma once

#include "ui/document/lesson.h"
#include "ui/common/files/file_result.h"

namespace triptych::ui {

[[nodiscard]] QJsonObject toJson(const Scene& scene);
[[nodiscard]] QJsonObject toJson(const LessonScene& scene);

/// A scene that can be opened, or the reason why this is none.
[[nodiscard]] FileResult<Scene> sceneFromJson(const QJsonObject& json);
[[nodiscard]] FileResult<LessonScene> lessonSceneFromJson(const QJsonObject& json);

} // namespace triptych::ui
