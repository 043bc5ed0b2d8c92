#pragma once

#include "core/links/format/grid_rows.h"

#include <optional>
#include <span>
#include <vector>

namespace triptych::links {

/// Whether the words stand in a spreadsheet's columns, and an empty field there is a free cell.
[[nodiscard]] bool isSheet(std::span<const GridRow> rows, std::optional<GridSize> declared,
                           bool hasEmptyRows);

/// Reads such rows. `header` is null when there is no size line.
[[nodiscard]] Result<WrittenBoard> readSheet(std::vector<GridRow> rows, std::span<const Line> emptyRows,
                                             const Line* header, std::optional<GridSize> declared);

} // namespace triptych::links
