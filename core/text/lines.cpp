#include "core/text/lines.h"

#include "core/common/limits.h"
#include "core/text/characters.h"
#include "core/text/labels.h"
#include "core/text/tokens.h"

#include <algorithm>
#include <array>
#include <limits>

namespace triptych {
namespace {

constexpr bool isLineEnd(char32_t character) {
    return (character >= U'\n' && character <= U'\r') || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

constexpr bool isContent(char32_t character) {
    return !isSeparator(character) && character != invisible;
}

/// The fence round a Markdown code block, or the line that tells Excel the delimiter.
bool isWrapping(std::u32string_view line) {
    line = line.substr(0, line.find_last_not_of(U' ') + 1);
    line.remove_prefix(std::min(line.find_first_not_of(U' '), line.size()));
    return (line.starts_with(U"```") && std::ranges::all_of(line.substr(3), isAsciiLetter)) ||
           (line.starts_with(U"sep=") && line.size() <= 5);
}

/// These are a spreadsheet's lost values. Taken for comments, they would drop data unnoticed.
bool isSpreadsheetError(std::u32string_view text) {
    constexpr std::array errors{U"#N/A", U"#VALUE!", U"#REF!", U"#DIV/0!", U"#NAME?", U"#NUM!", U"#NULL!"};
    return std::ranges::any_of(errors, [&](const char32_t* error) { return text.starts_with(error); });
}

void removeComment(std::u32string& text) {
    bool betweenWords = true;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::u32string_view rest = std::u32string_view(text).substr(at);
        if (betweenWords &&
            (rest.starts_with(U"//") || (rest.front() == U'#' && !isSpreadsheetError(rest)))) {
            const bool hasContent = std::ranges::any_of(text.substr(0, at), isContent);
            text.resize(hasContent ? at : 0);
            return;
        }
        betweenWords = isSeparator(text[at]) || (betweenWords && text[at] == invisible);
    }
}

/// A table with empty fields is often exported with `12.0` for 12.
void removeZeroFractions(std::u32string& text) {
    for (std::size_t point = text.find(U'.'); point < text.size(); point = text.find(U'.', point + 1)) {
        std::size_t start = point;
        while (start > 0 && isDigit(text[start - 1])) {
            --start;
        }
        const std::size_t end = std::min(text.find_first_not_of(U'0', point + 1), text.size());
        const bool isWord =
            (start == 0 || isSeparator(text[start - 1])) && (end == text.size() || isSeparator(text[end]));
        if (isWord && start < point && end > point + 1) {
            text.replace(point, end - point, end - point, U' ');
        }
    }
}

} // namespace

bool Line::hasContent() const {
    return std::ranges::any_of(text, isContent);
}

TextPlace Line::start() const {
    const auto first = std::ranges::find_if(text, isContent);
    return {number, first == text.end() ? 1 : static_cast<int>(first - text.begin()) + 1};
}

TextPlace Line::end() const {
    std::size_t length = text.size();
    while (length > 0 && !isContent(text[length - 1])) {
        --length;
    }
    return {number, static_cast<int>(length) + 1};
}

LineReader::LineReader(std::istream& bytes) : m_decoder(bytes) {}

Result<const Line*> LineReader::next() {
    if (m_decoder.isBinary()) {
        return failure(ErrorCode::NotText, {});
    }
    for (std::size_t skipped = 0; skipped <= maxFileBytes;) {
        const Result<bool> read = readRawLine();
        if (!read) {
            return tl::unexpected(read.error());
        }
        if (!*read) {
            return nullptr;
        }
        std::u32string& text = m_line.text;
        skipped += text.size() + 1;
        if (isWrapping(text)) {
            continue;
        }
        std::ranges::transform(text, text.begin(), plainForm);
        removeComment(text);
        if (!tabsDelimit(m_line)) {
            removeZeroFractions(text);
        }
        m_line.label = takeLabel(text);
        if (m_line.label || m_line.hasContent() || std::ranges::any_of(text, isDelimiter)) {
            return &m_line;
        }
    }
    return failure(ErrorCode::TooManyLines, {m_line.number, 1});
}

Result<bool> LineReader::readRawLine() {
    m_line.text.clear();
    m_line.number += m_line.number < std::numeric_limits<int>::max() ? 1 : 0;
    char32_t character = m_decoder.next();
    if (m_afterReturn && character == U'\n') {
        character = m_decoder.next();
    }
    for (; character != TextDecoder::endOfText && !isLineEnd(character); character = m_decoder.next()) {
        const TextPlace place{m_line.number, static_cast<int>(m_line.text.size()) + 1};
        if (isControl(character)) {
            return failure(ErrorCode::ControlCharacter, place);
        }
        if (m_line.text.size() == maxLineCharacters) {
            return failure(ErrorCode::LineTooLong, place);
        }
        m_line.text += character;
    }
    m_afterReturn = character == U'\r';
    if (character == TextDecoder::endOfText && m_decoder.hasFailed()) {
        return failure(ErrorCode::ReadFailed, {});
    }
    return character != TextDecoder::endOfText || !m_line.text.empty();
}

} // namespace triptych
