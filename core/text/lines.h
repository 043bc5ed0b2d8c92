#pragma once

#include "core/common/error.h"
#include "core/text/decoder.h"

#include <cstddef>
#include <optional>
#include <string>

namespace triptych {

/// Far more than the largest puzzle needs, even on one line or with one token a line.
inline constexpr std::size_t maxLineCharacters = 500'000;
inline constexpr std::size_t maxTextLines = 100'000;

/// What a label such as `Input:` announces.
enum class Section { Input, Output };

struct Line {
    int number = 0;
    /// Each character in its `plainForm` and in its own column, without the comment and the label.
    std::u32string text;
    std::optional<Section> label;

    /// False for a label alone, and for a spreadsheet's row of empty fields.
    [[nodiscard]] bool hasContent() const;
    /// The place of the first character that is not a separator.
    [[nodiscard]] TextPlace start() const;
    /// The place just after the last one.
    [[nodiscard]] TextPlace end() const;
};

/// Reads the lines that are more than spaces and comments, with any line ending, in bounded memory.
class LineReader {
public:
    explicit LineReader(std::istream& bytes);

    /// Null at the end of the text. The line is valid until the next call.
    [[nodiscard]] Result<const Line*> next();

private:
    /// False at the end of the text.
    [[nodiscard]] Result<bool> readRawLine();

    TextDecoder m_decoder;
    Line m_line;
    bool m_afterReturn = false;
};

} // namespace triptych
