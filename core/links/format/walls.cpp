#include "core/links/format/walls.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace triptych::links {
namespace {

std::optional<Side> sideNamed(std::string_view word) {
    constexpr std::array<std::pair<std::string_view, Side>, 10> names{{
        {"right", Right},
        {"down", Down},
        {"left", Left},
        {"up", Up},
        {"top", Up},
        {"bottom", Down},
        {"phai", Right},
        {"duoi", Down},
        {"trai", Left},
        {"tren", Up},
    }};
    for (const auto& [name, side] : names) {
        if (name == word) {
            return side;
        }
    }
    return std::nullopt;
}

bool hasRowAndColumn(std::span<const Token> words) {
    return words.size() == 4 && words[1].isNumber() && words[2].isNumber();
}

Result<void> addWall(WrittenBoard& board, const Line& line) {
    const std::vector<Token> words = wordsOf(line);
    if (!hasRowAndColumn(words)) {
        return failure(ErrorCode::WallExpected, line.start());
    }
    const std::optional<Side> side = sideNamed(baseLettersOf(words[3], line));
    if (!side) {
        return failure(ErrorCode::WallExpected, words[3].place);
    }
    const Cell cell{words[1].value() - 1, words[2].value() - 1};
    if (!board.size.contains(cell) || !board.size.contains(neighbour(cell, *side))) {
        return failure(ErrorCode::WallOffBoard, words[1].place,
                       {words[1].text, words[2].text, std::to_string(board.size.rows),
                        std::to_string(board.size.columns)});
    }
    board.obstacles.setWall(cell, *side);
    return {};
}

} // namespace

std::vector<Line> takeWallLines(PuzzleText& text) {
    const int openingLine = text.body().front().number;
    const auto isWall = [openingLine](const Line& line) {
        // Above the size, "Wall puzzle 3" is a title.
        return isWallLine(line) && (line.number >= openingLine || hasRowAndColumn(wordsOf(line)));
    };
    std::vector<Line> taken;
    std::ranges::copy_if(text.lines, std::back_inserter(taken), isWall);
    if (taken.empty() || taken.size() == text.lines.size()) {
        return {};
    }
    std::erase_if(text.lines, isWall);
    text.opening = findOpening(text.lines);
    return taken;
}

Result<WrittenBoard> withWalls(WrittenBoard board, std::span<const Line> wallLines) {
    for (const Line& line : wallLines) {
        if (const Result<void> added = addWall(board, line); !added) {
            return tl::unexpected(added.error());
        }
    }
    return board;
}

} // namespace triptych::links
