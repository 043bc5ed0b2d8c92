#pragma once

#include "core/common/step_number.h"
#include "core/hanoi/puzzle.h"
#include "core/text/answer_lines.h"

#include <optional>

namespace triptych::hanoi {

/// Streams a list of moves, one a line: `1. 1-> 2`, `1. 1 -> 2` or `1 2`. A last line may give the total.
class MoveReader {
public:
    explicit MoveReader(std::istream& bytes);

    /// Nothing at the end of the list.
    [[nodiscard]] Result<std::optional<Move>> next();

    /// Where the last move read begins, and where it ends.
    [[nodiscard]] TextPlace place() const { return m_place; }
    [[nodiscard]] TextPlace end() const { return m_end; }

private:
    [[nodiscard]] Result<std::optional<Move>> readMove(const Line& line, std::span<const Token> runs);
    [[nodiscard]] Result<std::optional<Move>> readTotal(const Token& total);

    AnswerLines m_lines;
    StepNumber m_count = 0;
    TextPlace m_place;
    TextPlace m_end;
};

} // namespace triptych::hanoi
