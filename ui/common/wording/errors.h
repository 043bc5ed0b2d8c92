#pragma once

#include "core/common/error.h"

#include <QString>

namespace triptych::ui {

/// What is wrong, and the likely fix, without the place. Plain text: it may quote the input.
[[nodiscard]] QString describe(const Error& error);
/// `FILE:LINE:COLUMN: what is wrong`.
[[nodiscard]] QString describe(const Error& error, const QString& fileName);

/// `FILE:LINE:COLUMN: sentence`, or `FILE: sentence` for the text as a whole. With no name, as below.
[[nodiscard]] QString located(const QString& fileName, TextPlace place, const QString& sentence);
/// `Line 3, column 5: sentence`, for a text that is not a file.
[[nodiscard]] QString located(TextPlace place, const QString& sentence);

} // namespace triptych::ui
