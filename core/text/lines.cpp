#include "core/text/lines.h"

#include "core/common/limits.h"
#include "core/text/characters.h"
#include "core/text/comments.h"
#include "core/text/labels.h"
#include "core/text/tokens.h"

#include <algorithm>
#include <bit>
#include <istream>
#include <limits>
#include <utility>

namespace triptych {
namespace {

constexpr char32_t endOfText = 0xFFFFFFFFU;

constexpr bool isLineEnd(char32_t character) {
    return (character >= U'\n' && character <= U'\r') || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

constexpr bool isContent(char32_t character) {
    return !isSeparator(character) && character != invisible;
}

/// Nearly all of a usual file, whatever the syntax.
constexpr bool isAlwaysItself(char32_t character) {
    return character == U' ' || character == U'.' || character == U'-' || isDigit(character) ||
           isAsciiLetter(character);
}

/// The fence round a Markdown code block, or the line that tells Excel the delimiter.
bool isWrapping(std::u32string_view line) {
    line = line.substr(0, line.find_last_not_of(U' ') + 1);
    line.remove_prefix(std::min(line.find_first_not_of(U' '), line.size()));
    return (line.starts_with(U"```") && std::ranges::all_of(line.substr(3), isAsciiLetter)) ||
           (line.starts_with(U"sep=") && line.size() <= 5);
}

/// The full-width forms of a comma and a semicolon separate nothing, and tokens spell them in ASCII again.
char32_t asCell(char32_t character) {
    return character == U',' || character == U';' ? character + fullWidthShift : character;
}

char32_t withoutEnclosing(char32_t character) {
    return isEnclosing(character) ? U' ' : character;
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

LineReader::LineReader(std::istream& text, Syntax syntax, int firstLine)
    : m_stream(&text), m_syntax(syntax), m_line{.number = firstLine - 1} {}

LineReader::LineReader(std::string_view bytes, Syntax syntax, int firstLine)
    : m_bytes(bytes), m_syntax(syntax), m_line{.number = firstLine - 1} {}

inline int LineReader::peekByte() const {
    if (m_stream != nullptr) {
        return m_stream->rdbuf()->sgetc();
    }
    return m_offset < m_bytes.size() ? static_cast<unsigned char>(m_bytes[m_offset]) : -1;
}

inline int LineReader::takeByte() {
    const int byte = m_stream != nullptr ? m_stream->rdbuf()->sbumpc() : peekByte();
    m_offset += byte < 0 ? 0 : 1;
    return byte;
}

Result<const Line*> LineReader::next() {
    for (std::size_t skipped = 0; skipped <= maxFileBytes;) {
        const Result<bool> read = readRawLine();
        if (!read) {
            return tl::unexpected(read.error());
        }
        if (!*read) {
            return nullptr;
        }
        const std::u32string& text = m_line.text;
        skipped += m_offset - m_line.offset;
        if (isWrapping(text)) {
            continue;
        }
        normalize();
        if (m_line.label || m_line.hasContent() || std::ranges::any_of(text, isDelimiter)) {
            return &m_line;
        }
    }
    return failure(ErrorCode::TooManyLines, {m_line.number, 1});
}

void LineReader::normalize() {
    std::u32string& text = m_line.text;
    bool mayHaveComment = false;
    for (char32_t& character : text) {
        if (!isAlwaysItself(character)) {
            character = plainForm(character);
            character = m_syntax.punctuationCells ? asCell(character) : withoutEnclosing(character);
            mayHaveComment = mayHaveComment || character == U'#' || character == U'/';
        }
    }
    if (mayHaveComment) {
        const std::size_t comment = commentStart(text, m_syntax);
        text.resize(std::ranges::any_of(std::u32string_view(text).substr(0, comment), isContent) ? comment
                                                                                                 : 0);
    }
    if (!tabsDelimit(m_line)) {
        removeZeroFractions(text);
    }
    m_line.label = takeLabel(text);
}

Result<bool> LineReader::readRawLine() {
    m_line.text.clear();
    m_line.number += m_line.number < std::numeric_limits<int>::max() ? 1 : 0;
    m_line.offset = m_offset;
    // Zero bytes take no room, so that UTF-16 without a byte-order mark is read too.
    std::size_t zeroBytes = 0;
    char32_t character = nextCharacter();
    for (; character != endOfText; character = nextCharacter()) {
        if (m_line.text.size() + zeroBytes == maxLineCharacters && !isLineEnd(character)) {
            return expectPlainText(zeroBytes).and_then([this]() -> Result<bool> {
                return failure(ErrorCode::LineTooLong,
                               {m_line.number, static_cast<int>(m_line.text.size()) + 1});
            });
        }
        if (character == 0) {
            ++zeroBytes;
        } else if (std::exchange(m_afterReturn, character == U'\r') && character == U'\n') {
            m_line.offset = m_offset;
        } else if (isLineEnd(character)) {
            break;
        } else {
            m_line.text += character;
        }
    }
    if (character == endOfText && m_stream != nullptr && m_stream->bad()) {
        return failure(ErrorCode::ReadFailed, {});
    }
    return expectPlainText(zeroBytes).map([&] { return character != endOfText || !m_line.text.empty(); });
}

Result<void> LineReader::expectPlainText(std::size_t zeroBytes) const {
    const std::u32string& text = m_line.text;
    const auto controls = static_cast<std::size_t>(std::ranges::count_if(text, isControl));
    const bool isDocument = m_line.offset == 0 && (text.starts_with(U"%PDF") || text.starts_with(U"{\\rtf"));
    if (isDocument || (controls > 0 && controls + zeroBytes > 2) || zeroBytes == maxLineCharacters) {
        return failure(ErrorCode::NotText, {});
    }
    if (controls > 0) {
        const auto column = std::ranges::find_if(text, isControl) - text.begin() + 1;
        return failure(ErrorCode::ControlCharacter, {m_line.number, static_cast<int>(column)});
    }
    return {};
}

inline char32_t LineReader::nextCharacter() {
    const int lead = takeByte();
    if (lead < 0) {
        return endOfText;
    }
    return lead < 0x80 ? static_cast<char32_t>(lead) : finishCharacter(lead);
}

char32_t LineReader::finishCharacter(int lead) {
    const int length = std::countl_one(static_cast<unsigned char>(lead));
    char32_t character = lead & (0x7F >> length);
    int taken = 1;
    for (; taken < length && (peekByte() & 0xC0) == 0x80; ++taken) {
        character = (character << 6U) | (takeByte() & 0x3F);
    }
    if (taken != length || length == 1 || length > 4 || character > 0x10FFFF) {
        character = undecoded;
    }
    m_hasUndecodedBytes = m_hasUndecodedBytes || character == undecoded;
    return character;
}

} // namespace triptych
