#include "core/text/puzzle_text.h"

#include "core/common/limits.h"

#include <algorithm>

namespace triptych {
namespace {

/// The stretch above the first label, and each one that an input label begins. None is empty.
Result<std::vector<PuzzleText>> readInputSections(std::string_view bytes) {
    ByteStream stream(bytes);
    LineReader reader(stream);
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
        if (++kept > maxTextLines) {
            return failure(ErrorCode::TooManyLines, line.start());
        }
        (line.hasContent() ? sections.back().lines : sections.back().emptyRows).push_back(line);
    }
    if (!read) {
        return tl::unexpected(read.error());
    }
    std::erase_if(sections, [](const PuzzleText& text) { return text.lines.empty(); });
    return sections;
}

} // namespace

Result<PuzzleText> readPuzzleText(std::string_view bytes) {
    if (bytes.size() > maxFileBytes) {
        return failure(ErrorCode::TooLarge, {}, {std::to_string(maxFileBytes >> 20U)});
    }
    Result<std::vector<PuzzleText>> sections = readInputSections(bytes);
    if (!sections) {
        return tl::unexpected(sections.error());
    }
    if (sections->empty()) {
        return failure(ErrorCode::Empty, {});
    }
    // A pasted statement describes its input under one label, and gives an example under another.
    PuzzleText* puzzle = nullptr;
    for (PuzzleText& section : *sections) {
        section.opening = findOpening(section.lines);
        if (section.opening.kind != Opening::Kind::None || holdsGridRows(section.lines)) {
            if (puzzle != nullptr) {
                return failure(ErrorCode::SeveralPuzzles, section.body().front().start());
            }
            puzzle = &section;
        }
    }
    return std::move(puzzle != nullptr ? *puzzle : sections->back());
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
