#pragma once

#include "core/text/tokens.h"

#include <functional>

namespace triptych {

[[nodiscard]] bool beginsWithNumber(const Line& line);

/// Streams the lines of an answer, without its titles, its labels and any pasted `Input:` section.
class AnswerLines {
public:
    /// Is asked about each line until it accepts one. Those before it are titles.
    using IsFirstLine = std::function<bool(const Line&)>;

    explicit AnswerLines(std::istream& text, IsFirstLine isFirstLine = beginsWithNumber, Syntax syntax = {});

    /// Null at the end. The line has content, and is valid until the next call.
    [[nodiscard]] Result<const Line*> next();
    /// Refuses any line that is left over after a whole answer.
    [[nodiscard]] Result<void> expectEnd();
    /// The error, marked if some of what has been read was not UTF-8.
    [[nodiscard]] Error withEncodingNote(Error error) const;

private:
    LineReader m_reader;
    IsFirstLine m_isFirstLine;
    Section m_section = Section::Output;
    bool m_begun = false;
    Line m_title;
};

} // namespace triptych
