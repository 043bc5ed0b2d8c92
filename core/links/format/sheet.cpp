#include "core/links/format/sheet.h"

#include <algorithm>
#include <utility>

namespace triptych::links {
namespace {

bool isEmptyRow(const GridRow& row) {
    return row.cells.empty();
}

/// The fields up to the last one that holds something.
int usedFields(const GridRow& row) {
    return isEmptyRow(row) ? 0 : row.cells.back().field + 1;
}

int allFields(const GridRow& row) {
    return fieldCountOf(*row.line);
}

bool hasFreeMarks(std::span<const GridRow> rows) {
    return std::ranges::any_of(rows,
                               [](const GridRow& row) { return std::ranges::any_of(row.cells, isFreeMark); });
}

/// A spreadsheet's rows, of which some at the edges may be padding and not part of the board.
class Sheet {
public:
    Sheet(std::vector<GridRow> rows, std::span<const Line> emptyRows, const Line* header);

    [[nodiscard]] Result<WrittenBoard> readSized(GridSize declared) const;
    [[nodiscard]] Result<WrittenBoard> readBare() const;

private:
    [[nodiscard]] std::optional<std::vector<GridRow>> chooseRows(int count) const;
    [[nodiscard]] Result<WrittenBoard> read(std::span<const GridRow> rows, int columns) const;

    std::vector<GridRow> m_rows;
    /// The field of the board's first column: that of the size, in a table that does not begin at A1.
    int m_firstField = 0;
    int m_usedFields = 0;
    int m_allFields = 0;
    bool m_hasFreeMarks = false;
    /// An editor has taken the tabs off the ends of the lines, so the rows differ in length.
    bool m_isStripped = false;
};

Sheet::Sheet(std::vector<GridRow> rows, std::span<const Line> emptyRows, const Line* header)
    : m_rows(std::move(rows)),
      m_hasFreeMarks(hasFreeMarks(m_rows)),
      m_isStripped(!m_hasFreeMarks && emptyRows.empty()) {
    m_firstField = header != nullptr ? runsOf(*header).front().field : 0;
    for (const GridRow& row : m_rows) {
        m_firstField = std::min(m_firstField, row.cells.front().field);
        m_usedFields = std::max(m_usedFields, usedFields(row));
        m_allFields = std::max(m_allFields, allFields(row));
        m_isStripped = m_isStripped && usedFields(row) == allFields(row) && tabsDelimit(*row.line);
    }
    // An empty row or column has then left no trace, so only a size, or a square, vouches for the board.
    m_isStripped = m_isStripped && (header != nullptr || std::ssize(m_rows) == m_allFields);
    for (const Line& line : emptyRows) {
        // A shorter one is a blank line with a stray tab on it.
        if ((header == nullptr || line.number > header->number) && fieldCountOf(line) >= m_usedFields) {
            m_rows.push_back({&line, {}});
            m_allFields = std::max(m_allFields, fieldCountOf(line));
        }
    }
    std::ranges::sort(m_rows, {}, [](const GridRow& row) { return row.line->number; });
}

/// Leaves out empty rows until `count` remain, where there is only one sensible way to.
std::optional<std::vector<GridRow>> Sheet::chooseRows(int count) const {
    std::vector<GridRow> rows = m_rows;
    const auto surplus = std::ssize(rows) - count;
    const auto above = std::ranges::find_if_not(rows, isEmptyRow) - rows.begin();
    const auto below = std::ranges::find_if_not(rows.rbegin(), rows.rend(), isEmptyRow) - rows.rbegin();
    if (surplus == std::ranges::count_if(rows, isEmptyRow)) {
        std::erase_if(rows, isEmptyRow);
    } else if (surplus == above + below) {
        rows = {m_rows.begin() + above, m_rows.end() - below};
    } else if (surplus >= 0 && surplus <= below) {
        rows.resize(count);
    } else if (surplus >= 0 && surplus <= above && below == 0) {
        rows.erase(rows.begin(), rows.begin() + surplus);
    } else {
        return std::nullopt;
    }
    return rows;
}

Result<WrittenBoard> Sheet::read(std::span<const GridRow> rows, int columns) const {
    WrittenBoard board{.size = {static_cast<int>(rows.size()), columns}, .place = rows.front().line->start()};
    for (int index = 0; index < board.size.rows; ++index) {
        const GridRow& row = rows[index];
        for (const Token& word : row.cells) {
            if (const Result<void> added = addCell(board, {index, word.field - m_firstField}, word); !added) {
                return tl::unexpected(added.error());
            }
        }
        if (const int used = usedFields(row) - m_firstField; used > columns) {
            return wrongLength(row, columns, used);
        }
        if (const int all = allFields(row) - m_firstField; all < columns && !m_isStripped) {
            return wrongLength(row, columns, all);
        }
    }
    return board;
}

Result<WrittenBoard> Sheet::readSized(GridSize declared) const {
    std::optional<Error> firstError;
    for (const GridSize size : {declared, GridSize{declared.columns, declared.rows}}) {
        if (const auto rows = chooseRows(size.rows)) {
            Result<WrittenBoard> board = read(*rows, size.columns);
            if (board) {
                return board;
            }
            firstError = firstError.value_or(board.error());
        }
    }
    if (firstError) {
        return tl::unexpected(*firstError);
    }
    if (std::ssize(m_rows) < declared.rows) {
        return failure(ErrorCode::RowsMissing, m_rows.back().line->end(),
                       {std::to_string(declared.rows), std::to_string(m_rows.size())});
    }
    return failure(ErrorCode::ExtraRow, m_rows[declared.rows].line->start(), {std::to_string(declared.rows)});
}

Result<WrittenBoard> Sheet::readBare() const {
    if (m_hasFreeMarks) {
        // Free cells are spelled out, so whole rows of empty fields, and columns of them at the end, are
        // padding.
        std::vector<GridRow> rows = m_rows;
        std::erase_if(rows, isEmptyRow);
        return read(rows, m_usedFields);
    }
    // Exports often end in empty rows or columns. Only a square vouches for them being part of the board.
    const bool endsEmpty = isEmptyRow(m_rows.back()) || m_usedFields < m_allFields;
    return read(m_rows, m_allFields).and_then([&](WrittenBoard board) -> Result<WrittenBoard> {
        if (endsEmpty && board.size.rows != board.size.columns) {
            return failure(ErrorCode::EmptyEdge, m_rows.back().line->end());
        }
        return board;
    });
}

} // namespace

bool isSheet(std::span<const GridRow> rows, std::optional<GridSize> declared, bool hasEmptyRows) {
    if (rows.empty()) {
        return false;
    }
    bool hasEmptyFields = false;
    bool hasGaps = false;
    bool areEven = true;
    for (const GridRow& row : rows) {
        if (std::ranges::adjacent_find(row.cells, {}, &Token::field) != row.cells.end()) {
            return false;
        }
        hasEmptyFields = hasEmptyFields || allFields(row) > row.width();
        hasGaps = hasGaps || usedFields(row) - row.cells.front().field > row.width() ||
                  row.cells.front().field != rows.front().cells.front().field;
        areEven = areEven && row.width() == rows.front().width();
    }
    const GridSize words{static_cast<int>(rows.size()), rows.front().width()};
    const bool wordsSuffice = declared
                                  ? words == *declared || GridSize{words.columns, words.rows} == *declared
                                  : hasFreeMarks(rows) && !hasGaps;
    return (hasEmptyFields || hasEmptyRows) && !(areEven && wordsSuffice);
}

Result<WrittenBoard> readSheet(std::vector<GridRow> rows, std::span<const Line> emptyRows, const Line* header,
                               std::optional<GridSize> declared) {
    const Sheet sheet(std::move(rows), emptyRows, header);
    return declared ? sheet.readSized(*declared) : sheet.readBare();
}

} // namespace triptych::links
