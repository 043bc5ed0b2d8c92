#include "core/text/answer_lines.h"

#include "core/common/limits.h"
#include "core/text/characters.h"

#include <utility>

namespace triptych {

bool beginsWithNumber(const Line& line) {
    const std::u32string_view text = std::u32string_view(line.text).substr(line.start().column - 1);
    return isDigit(text[0]) || (text.size() > 1 && (text[0] == U'-' || text[0] == U'+') && isDigit(text[1]));
}

AnswerLines::AnswerLines(std::istream& text, IsFirstLine isFirstLine, Syntax syntax)
    : m_reader(text, syntax), m_isFirstLine(std::move(isFirstLine)) {}

Result<const Line*> AnswerLines::next() {
    for (std::size_t skipped = 0;;) {
        Result<const Line*> read = m_reader.next();
        if (!read) {
            return read;
        }
        if (*read == nullptr) {
            // With nothing below it, the last title is what was offered as the answer.
            const bool titleOnly = !std::exchange(m_begun, true) && m_title.hasContent();
            return titleOnly ? &m_title : nullptr;
        }
        const Line& line = **read;
        m_section = line.label.value_or(m_section);
        if (m_section == Section::Output && line.hasContent()) {
            m_begun = m_begun || m_isFirstLine(line);
            if (m_begun) {
                return read;
            }
            m_title = line;
        }
        skipped += line.text.size() + 1;
        if (skipped > maxFileBytes) {
            return failure(ErrorCode::TooManyLines, line.start());
        }
    }
}

Result<void> AnswerLines::expectEnd() {
    return next().and_then([](const Line* line) -> Result<void> {
        if (line != nullptr) {
            return failureAt(*line, ErrorCode::ExtraAnswerText);
        }
        return {};
    });
}

Error AnswerLines::withEncodingNote(Error error) const {
    error.hasUndecodedBytes = m_reader.hasUndecodedBytes();
    return error;
}

} // namespace triptych
