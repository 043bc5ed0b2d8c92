#pragma once

#include "ui/document/snapshot.h"

namespace triptych::ui {

[[nodiscard]] QJsonObject toJson(const Snapshot& snapshot);
/// A failure is the cause, in words.
[[nodiscard]] FileResult<Snapshot> snapshotFromJson(const QJsonObject& json);
/// The keys of `json` that reading it passed over, such as "settings.triangel".
[[nodiscard]] QStringList unknownKeys(const QJsonObject& json, const Snapshot& read);

/// As text, since a JSON number keeps only 53 bits.
[[nodiscard]] QJsonValue stepToJson(StepNumber step);
[[nodiscard]] std::optional<StepNumber> stepFromJson(const QJsonValue& value);
[[nodiscard]] tl::unexpected<QString> wrongValue(const QString& name);
[[nodiscard]] QStringList keysBesides(const QJsonObject& json, const QStringList& known);

} // namespace triptych::ui
