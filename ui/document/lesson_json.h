#pragma once

#include "ui/document/lesson.h"

namespace triptych::ui {

[[nodiscard]] QJsonObject toJson(const LessonScene& scene);
/// Reads the present format. A failure is the cause, in words.
[[nodiscard]] FileResult<LessonScene> lessonSceneFromJson(const QJsonObject& json);
/// The keys of `json` that reading it passed over, such as "captoin".
[[nodiscard]] QStringList unknownKeys(QJsonObject json, const LessonScene& read);

/// Format 2 only adds keys. In a format 1 file they meant nothing, so they are taken out, and returned.
[[nodiscard]] QStringList migrateSceneFromFormat1(QJsonObject& json);

} // namespace triptych::ui
