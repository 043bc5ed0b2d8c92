#pragma once

#include "core/common/step_number.h"
#include "core/hanoi/rules.h"
#include "core/hanoi/written_move.h"
#include "core/text/answer_lines.h"

#include <optional>

namespace triptych::hanoi {

/// Streams a list of moves, one a line. The first line and the last may give their number. Whatever else a
/// line gives, such as the move's number or its disk, must be right.
class MoveReader {
public:
    explicit MoveReader(std::istream& text);

    /// The move to be made in this position, or nothing at the end of the list.
    [[nodiscard]] Result<std::optional<Move>> next(const Stacks& position);

    /// Where the last move read begins, and where it ends.
    [[nodiscard]] TextPlace place() const { return m_place; }
    [[nodiscard]] TextPlace end() const { return m_end; }

private:
    [[nodiscard]] Result<std::optional<Move>> read(const Stacks& position);
    [[nodiscard]] Result<void> checkNumbers(const WrittenMove& move, std::optional<int> disk);
    [[nodiscard]] Result<void> checkTotal(const std::optional<Token>& total) const;

    AnswerLines m_lines;
    StepNumber m_count = 0;
    std::optional<Token> m_promisedTotal;
    /// What the leading numbers that could be either have agreed with so far.
    bool m_mayBeOrdinals = true;
    bool m_mayBeDisks = true;
    TextPlace m_place;
    TextPlace m_end;
};

} // namespace triptych::hanoi
