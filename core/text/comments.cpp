#include "core/text/comments.h"

#include "core/text/characters.h"

#include <algorithm>
#include <array>
#include <optional>

namespace triptych {
namespace {

/// These are a spreadsheet's lost values. Taken for comments, they would drop data unnoticed.
bool isSpreadsheetError(std::u32string_view word) {
    constexpr std::array errors{U"#N/A", U"#VALUE!", U"#REF!", U"#DIV/0!", U"#NAME?", U"#NUM!", U"#NULL!"};
    return std::ranges::any_of(errors, [&](const char32_t* error) { return word.starts_with(error); });
}

bool beginsComment(std::u32string_view word, const Syntax& syntax) {
    const bool isNumberSign = syntax.hashNumbers && word.size() > 1 && isDigit(word[1]);
    return word.starts_with(U"//") || (word.front() == U'#' && !isSpreadsheetError(word) && !isNumberSign);
}

bool isOneCell(std::u32string_view word) {
    return std::ranges::all_of(word, isDigit) || std::ssize(word) - std::ranges::count(word, invisible) == 1;
}

} // namespace

std::size_t commentStart(std::u32string_view line, const Syntax& syntax) {
    // A comment sign that may be a cell still begins a comment if what follows it is not more of the row.
    std::optional<std::size_t> doubtfulSign;
    bool isSpacedRow = true;
    bool isFirstWord = true;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (isSeparator(line[at]) || line[at] == invisible) {
            continue;
        }
        const std::u32string_view rest = line.substr(at);
        const std::u32string_view word(rest.begin(), std::ranges::find_if(rest, isSeparator));
        isSpacedRow = isSpacedRow && isOneCell(word);
        if (beginsComment(word, syntax)) {
            const bool mayBeCell = word.front() == U'#' ? syntax.hashCells : syntax.punctuationCells;
            if (!mayBeCell || (!isFirstWord && !isSpacedRow)) {
                return at;
            }
            doubtfulSign = at;
        } else if (doubtfulSign && !isSpacedRow) {
            return *doubtfulSign;
        }
        isFirstWord = false;
        at += word.size();
    }
    return line.size();
}

} // namespace triptych
