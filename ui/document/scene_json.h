#pragma once

#include "ui/common/files/file_result.h"
#include "ui/document/lesson.h"

namespace triptych::ui {

[[nodiscard]] QJsonObject toJson(const Snapshot& snapshot);
[[nodiscard]] QJsonObject toJson(const LessonScene& scene);

/// A failure is the cause, in words.
[[nodiscard]] FileResult<Snapshot> snapshotFromJson(const QJsonObject& json);
[[nodiscard]] FileResult<LessonScene> lessonSceneFromJson(const QJsonObject& json);

/// The keys of `json` that reading it passed over, such as "captoin" or "settings.triangel".
[[nodiscard]] QStringList unknownKeys(const QJsonObject& json, const Snapshot& read);
[[nodiscard]] QStringList unknownKeys(QJsonObject json, const LessonScene& read);
[[nodiscard]] QStringList keysBesides(const QJsonObject& json, const QStringList& known);

} // namespace triptych::ui
