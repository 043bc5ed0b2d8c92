#pragma once

#include "ui/common/files/file_result.h"
#include "ui/common/marking/mark_sheet.h"

namespace triptych::ui {

/// Saves the sheet as a workbook if the name ends in .xlsx, and otherwise as CSV.
///
/// The workbook's first page has the scores, by given name, and its second has each verdict, time and
/// reason. Scores are numbers and names are text, whatever the spreadsheet's language.
[[nodiscard]] FileResult<void> saveMarkSheet(const MarkSheet& sheet, const QString& path);

} // namespace triptych::ui
