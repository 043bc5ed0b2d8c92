#pragma once

#include "ui/common/files/file_result.h"

#include <QByteArrayView>

#include <functional>

class QIODevice;

/// Saves are atomic: unless all of the new content reaches the disk, the old file stays as it was.
namespace triptych::ui {

[[nodiscard]] FileResult<void> saveFile(const QString& path, QByteArrayView bytes);

/// Writes the content, and returns false to give up. It need not check its writes, but may stop at a failed
/// one.
using ContentWriter = std::function<bool(QIODevice&)>;

enum class SaveEnd { Saved, Cancelled };

/// For content too large to hold, or slow enough to be cancelled.
[[nodiscard]] FileResult<SaveEnd> saveStreamed(const QString& path, const ContentWriter& write);

} // namespace triptych::ui
