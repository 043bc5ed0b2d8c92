#pragma once

#include "core/text/tokens.h"

#include <optional>

namespace triptych {

/// Streams the lines of an answer, without its titles, its labels and any pasted `Input:` section.
class AnswerLines {
public:
    explicit AnswerLines(std::istream& bytes);

    /// Null at the end. The line has content, and is valid until the next call.
    [[nodiscard]] Result<const Line*> next();
    /// Refuses any line that is left over after a whole answer.
    [[nodiscard]] Result<void> expectEnd();

private:
    LineReader m_reader;
    Section m_section = Section::Output;
    bool m_begun = false;
    Line m_title;
};

} // namespace triptych
