#pragma once

#include "ui/common/marking/mark_sheet.h"

#include <QByteArray>

namespace triptych::ui {

/// Six decimals after a point, in every language.
[[nodiscard]] QString scoreText(double score);

/// A row for each student: the name, each score, the total, and each reason. It is UTF-8 with a byte-order
/// mark, without which Excel garbles accents.
[[nodiscard]] QByteArray toCsv(const MarkSheet& sheet);

} // namespace triptych::ui
