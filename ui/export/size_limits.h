#pragma once

#include <QSize>
#include <QString>

#include <tl/expected.hpp>

namespace triptych::ui {

inline constexpr int shortestExportSide = 200;
inline constexpr int longestPictureSide = 8192;
inline constexpr int longestAnimationSide = 1920;

/// Reads "1280x720". A failure says what is expected.
[[nodiscard]] tl::expected<QSize, QString> readSize(const QString& text, int longestSide);
[[nodiscard]] tl::expected<void, QString> checkSize(QSize size, int longestSide);

} // namespace triptych::ui
