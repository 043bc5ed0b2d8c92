#include "core/text/puzzle_text.h"

#include "core/common/limits.h"

#include <algorithm>

namespace triptych {

Result<std::vector<PuzzleText>> readInputSections(LineReader& reader, std::size_t maxLines) {
    std::vector<PuzzleText> sections(1);
    Section section = Section::Input;
    std::size_t kept = 0;
    Result<const Line*> read = reader.next();
    for (; read && *read != nullptr; read = reader.next()) {
        const Line& line = **read;
        section = line.label.value_or(section);
        if (line.label == Section::Input && !sections.back().lines.empty()) {
            sections.emplace_back();
        }
        if (section == Section::Output || (line.label && !line.hasContent())) {
            continue;
        }
        if (++kept > maxLines) {
            return failure(ErrorCode::TooManyLines, line.start());
        }
        (line.hasContent() ? sections.back().lines : sections.back().emptyRows).push_back(line);
    }
    if (!read) {
        return tl::unexpected(read.error());
    }
    std::erase_if(sections, [](const PuzzleText& text) { return text.lines.empty(); });
    for (PuzzleText& text : sections) {
        text.opening = findOpening(text.lines);
    }
    return sections;
}

bool holdsPuzzle(const PuzzleText& section) {
    return section.opening.kind != Opening::Kind::None || holdsGridRows(section.lines);
}

Result<PuzzleText> readPuzzleText(std::string_view text, int firstLine, Syntax syntax) {
    if (text.size() > maxFileBytes) {
        return failure(ErrorCode::TooLarge, {}, {std::to_string(maxFileBytes >> 20U)});
    }
    LineReader reader(text, syntax, firstLine);
    Result<std::vector<PuzzleText>> sections = readInputSections(reader, maxTextLines);
    if (!sections) {
        return tl::unexpected(sections.error());
    }
    if (sections->empty()) {
        // Every row of a grid may begin with a blocked cell.
        if (!syntax.hashCells) {
            Result<PuzzleText> grid = readPuzzleText(text, firstLine, {.hashCells = true});
            if (grid && grid->lines.size() > 1 && haveOneShape(grid->lines[0], grid->lines[1])) {
                return grid;
            }
        }
        return tl::unexpected(
            Error{.code = ErrorCode::Empty, .hasUndecodedBytes = reader.hasUndecodedBytes()});
    }
    const auto first = std::ranges::find_if(*sections, holdsPuzzle);
    if (first != sections->end()) {
        if (const auto second = std::find_if(first + 1, sections->end(), holdsPuzzle);
            second != sections->end()) {
            return failure(ErrorCode::SeveralPuzzles, second->body().front().start());
        }
    }
    PuzzleText& puzzle = first != sections->end() ? *first : sections->back();
    puzzle.source = text;
    puzzle.firstLine = firstLine;
    puzzle.hasUndecodedBytes = reader.hasUndecodedBytes();
    return std::move(puzzle);
}

std::optional<Error> findSecondPuzzle(std::span<const Line> lines) {
    const Opening opening = findOpening(lines);
    // A number or two with nothing below is more likely a pasted answer.
    const bool isBareHeader = opening.kind == Opening::Kind::Header && opening.index + 1 == lines.size();
    if (opening.kind == Opening::Kind::None || isBareHeader) {
        return std::nullopt;
    }
    return Error{ErrorCode::SeveralPuzzles, {}, lines[opening.index].start()};
}

Result<void> expectNoMore(std::span<const Line> lines) {
    if (lines.empty()) {
        return {};
    }
    if (const std::optional<Error> second = findSecondPuzzle(lines)) {
        return tl::unexpected(*second);
    }
    return failureAt(lines.front(), ErrorCode::ExtraText);
}

Result<int> readSide(const Token& number) {
    const int side = number.value();
    if (side < 1 || side > maxBoardSide) {
        return failure(ErrorCode::SideOutOfRange, number.place, {number.text, std::to_string(maxBoardSide)});
    }
    return side;
}

} // namespace triptych
