#pragma once

#include "ui/common/files/file_result.h"

#include <QSize>

namespace triptych::ui {

inline constexpr int shortestExportSide = 200;
inline constexpr int longestPictureSide = 8192;
inline constexpr int longestAnimationSide = 1920;

/// Reads "1280x720". A failure says what is expected.
[[nodiscard]] FileResult<QSize> readSize(const QString& text, int longestSide);
[[nodiscard]] FileResult<void> checkSize(QSize size, int longestSide);

} // namespace triptych::ui
