#pragma once

#include "ui/common/files/file_result.h"

#include <QDir>

#include <optional>

/// Looking through folders that people have filled by hand.
namespace triptych::ui {

/// macOS spells accented names as a letter followed by its accents; other systems use one character.
[[nodiscard]] QString composed(const QString& name);
/// The same for names that differ only in letter case or in how their accents are encoded.
[[nodiscard]] QString matchingKey(const QString& name);
/// The last part of its path, even if that is given as ".".
[[nodiscard]] QString ownNameOf(const QString& folder);

/// In the order that people expect: "test2" comes before "test10". What a Mac adds to an archive is left out.
[[nodiscard]] QFileInfoList entriesOf(const QString& folder, QDir::Filters kinds);
[[nodiscard]] bool hasSuffix(const QFileInfo& file, const QStringList& suffixes);
/// Where several files have the base name, the earlier suffix wins.
[[nodiscard]] std::optional<QFileInfo> fileNamed(const QFileInfoList& files, const QString& baseName,
                                                 const QStringList& suffixes);

[[nodiscard]] FileResult<void> checkFolder(const QString& path);
/// A sentence for each name in a legacy encoding, as old archives have. Qt passes over those in silence.
[[nodiscard]] QStringList undecodableNamesIn(const QString& folder);

} // namespace triptych::ui
