#pragma once

#include "core/common/error_code.h"
#include "core/common/limits.h"
#include "core/text/lines.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace triptych {

struct Token {
    enum class Kind { Number, Letters, Other };

    /// UTF-8.
    std::string text;
    TextPlace place;
    /// In characters.
    int length = 0;
    /// The spreadsheet column that it stands in, from 0.
    int field = 0;
    Kind kind = Kind::Other;

    [[nodiscard]] bool isNumber() const { return kind == Kind::Number; }
    [[nodiscard]] bool isLetters() const { return kind == Kind::Letters; }
    /// Compares whatever the letter case.
    [[nodiscard]] bool is(std::string_view lowerCase) const;
    [[nodiscard]] bool is(char mark) const { return text.size() == 1 && text[0] == mark; }
    /// Of a number. One that does not fit gives the largest `int`, which is past every limit.
    [[nodiscard]] int value() const;
    [[nodiscard]] TextPlace end() const { return {place.line, place.column + length}; }
};

/// Splitting stops soon after this many. That loses nothing: the fullest board has fewer, even on one line,
/// so every reader has found a fault by then.
inline constexpr std::size_t maxLineTokens = 2 * maxBoardSide * maxBoardSide + 10;

/// What stands between separators: `D4`, `R...`.
[[nodiscard]] std::vector<Token> wordsOf(const Line& line);
/// Runs of digits, runs of letters, and every other character alone: `D`, `4`.
[[nodiscard]] std::vector<Token> runsOf(const Line& line);
/// Every character alone, but for the separators.
[[nodiscard]] std::vector<Token> charactersOf(const Line& line);
/// How many tokens `wordsOf` and `charactersOf` would give. Counting is far quicker than making them.
[[nodiscard]] int wordCountOf(const Line& line);
[[nodiscard]] int characterCountOf(const Line& line);
/// A word of the line in lower case and without accents: "dia" for `Đĩa`.
[[nodiscard]] std::string baseLettersOf(const Token& word, const Line& line);
/// Beside commas or semicolons, tabs are only stray space.
[[nodiscard]] bool tabsDelimit(const Line& line);
/// How many spreadsheet columns the line has, the empty ones included.
[[nodiscard]] int fieldCountOf(const Line& line);

/// Walks the runs of several lines, as the tasks' own programs read their input.
class RunCursor {
public:
    explicit RunCursor(std::span<const Line> lines);

    /// Null at the end. Valid until the next call of either function.
    [[nodiscard]] const Token* peek();
    [[nodiscard]] std::optional<Token> take();
    /// Just after the last run taken: where a missing one is reported.
    [[nodiscard]] TextPlace end() const { return m_end; }
    /// The lines after that of the run last seen.
    [[nodiscard]] std::span<const Line> laterLines() const { return m_lines; }

private:
    std::span<const Line> m_lines;
    std::vector<Token> m_runs;
    std::size_t m_next = 0;
    TextPlace m_end;
};

/// An error to return from a reader. Arguments that quote the input are cut to a readable length.
[[nodiscard]] tl::unexpected<Error> failure(ErrorCode code, TextPlace place,
                                            std::vector<std::string> arguments = {});
/// An error about a token, which is its one argument.
[[nodiscard]] tl::unexpected<Error> failureAt(const Token& token, ErrorCode code);
/// An error about a line, whose words are its one argument.
[[nodiscard]] tl::unexpected<Error> failureAt(const Line& line, ErrorCode code);

} // namespace triptych
