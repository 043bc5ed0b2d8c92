#pragma once

#include "core/common/error.h"

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

namespace triptych {

/// Far more than the largest puzzle needs, even on one line or with one token a line.
inline constexpr std::size_t maxLineCharacters = 500'000;
inline constexpr std::size_t maxTextLines = 100'000;

/// What a label such as `Input:` announces.
enum class Section { Input, Output };

/// The characters that have two meanings. By default `#` begins a comment, quotes and brackets are spaces,
/// and commas and semicolons separate.
struct Syntax {
    /// `#` is kept where it may be a cell of a grid's row.
    bool hashCells = false;
    /// All other punctuation is kept, to be the colours of a grid.
    bool punctuationCells = false;
    /// `#` is kept before a digit, as in `disk #1`.
    bool hashNumbers = false;
};

struct Line {
    int number = 0;
    /// Where it begins in the text, in bytes.
    std::size_t offset = 0;
    /// Each character in its `plainForm` and in its own column, without the comment and the label.
    std::u32string text{};
    std::optional<Section> label{};

    /// False for a label alone, and for a spreadsheet's row of empty fields.
    [[nodiscard]] bool hasContent() const;
    /// The place of the first character that is not a separator.
    [[nodiscard]] TextPlace start() const;
    /// The place just after the last one.
    [[nodiscard]] TextPlace end() const;
};

/// Reads the lines of UTF-8 that are more than spaces and comments, with any line ending, in bounded memory.
class LineReader {
public:
    explicit LineReader(std::istream& text, Syntax syntax = {}, int firstLine = 1);
    /// The bytes must outlive it. It needs no stream, the first of which takes long to set up its locale.
    explicit LineReader(std::string_view bytes, Syntax syntax = {}, int firstLine = 1);

    /// Null at the end of the text. The line is valid until the next call.
    [[nodiscard]] Result<const Line*> next();
    /// Whether U+FFFD has been read.
    [[nodiscard]] bool hasUndecodedBytes() const { return m_hasUndecodedBytes; }

private:
    /// False at the end of the text.
    [[nodiscard]] Result<bool> readRawLine();
    [[nodiscard]] Result<void> expectPlainText(std::size_t zeroBytes) const;
    /// Negative at the end.
    [[nodiscard]] int peekByte() const;
    int takeByte();
    [[nodiscard]] char32_t nextCharacter();
    /// Reads the rest of a character that is not ASCII.
    [[nodiscard]] char32_t finishCharacter(int lead);
    void normalize();

    /// Null if the text is `m_bytes`.
    std::istream* m_stream = nullptr;
    std::string_view m_bytes;
    Syntax m_syntax;
    Line m_line;
    std::size_t m_offset = 0;
    bool m_afterReturn = false;
    bool m_hasUndecodedBytes = false;
};

} // namespace triptych
