#pragma once

#include "core/text/opening.h"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace triptych {

/// The part of a file that holds the puzzle: no comments, no labels and no `Output:` section.
struct PuzzleText {
    /// At least one, and each has content.
    std::vector<Line> lines;
    /// Lines of nothing but delimiters. In a spreadsheet they may be rows of free cells.
    std::vector<Line> emptyRows;
    Opening opening;
    /// What was read, so that a grid can be read again in another syntax.
    std::string source;
    int firstLine = 1;
    bool hasUndecodedBytes = false;

    /// The lines from the opening on, without the titles above it.
    [[nodiscard]] std::span<const Line> body() const { return std::span(lines).subspan(opening.index); }

    /// What a reader made of this text, with its error marked if some of the text was not UTF-8.
    template <typename Value>
    [[nodiscard]] Result<Value> withEncodingNote(Result<Value> result) const {
        if (!result) {
            result.error().hasUndecodedBytes = hasUndecodedBytes;
        }
        return result;
    }
};

/// Takes UTF-8. Its lines are numbered from `firstLine`.
[[nodiscard]] Result<PuzzleText> readPuzzleText(std::string_view text, int firstLine = 1, Syntax syntax = {});

/// The stretch above the first label, and each one that an input label begins. None is empty.
[[nodiscard]] Result<std::vector<PuzzleText>> readInputSections(LineReader& reader, std::size_t maxLines);
/// A pasted statement describes its input under one label, and gives an example under another.
[[nodiscard]] bool holdsPuzzle(const PuzzleText& section);

/// The error to give if another puzzle begins in these lines.
[[nodiscard]] std::optional<Error> findSecondPuzzle(std::span<const Line> lines);
/// Refuses any lines that are left over after a whole puzzle.
[[nodiscard]] Result<void> expectNoMore(std::span<const Line> lines);

/// A board's number of rows or columns, within the limit. The token is a number.
[[nodiscard]] Result<int> readSide(const Token& number);

} // namespace triptych
