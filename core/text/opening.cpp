#include "core/text/opening.h"

#include "core/text/characters.h"

#include <algorithm>

namespace triptych {
namespace {

/// A row with enough dots to be no title, and under it a line of the same shape.
bool areGridRows(const Line& upper, const Line& lower) {
    if (upper.text.find_first_of(U".…") == std::u32string::npos) {
        return false;
    }
    const std::vector<Token> cells = charactersOf(upper);
    const auto dots = static_cast<std::size_t>(std::ranges::count(cells, ".", &Token::text));
    const auto others = static_cast<std::size_t>(std::ranges::count(cells, Token::Kind::Other, &Token::kind));
    const auto blocked = static_cast<std::size_t>(std::ranges::count(cells, "#", &Token::text));
    return cells.size() >= 3 && others == dots + blocked && dots * 4 >= cells.size() &&
           haveOneShape(upper, lower);
}

bool isPegDigits(const Token& number) {
    return number.text.find_first_not_of("123") == std::string::npos;
}

/// Tells `1 3 hnt` and `8 8 D 4` from a title such as `2024 2025 Homework`.
bool isDataAfterHeader(std::span<const Token> header, std::span<const Token> rest, bool isLastLine) {
    if (std::ranges::all_of(rest, &Token::isLetters) &&
        (isLastLine || std::ranges::all_of(header, isPegDigits))) {
        return true;
    }
    return rest[0].isLetters() && rest[0].length <= 2 && (rest.size() == 1 || rest[1].isNumber());
}

Opening::Kind headerKind(std::span<const Token> runs, bool isLastLine) {
    const std::size_t length = runs.size() >= 3 && isTimesSign(runs[1]) ? 3 : 2;
    if (runs.size() == 1) {
        return Opening::Kind::Header;
    }
    if (!runs[length - 1].isNumber()) {
        return Opening::Kind::None;
    }
    if (runs.size() == length) {
        return Opening::Kind::Header;
    }
    return isDataAfterHeader(runs.first(length), runs.subspan(length), isLastLine)
               ? Opening::Kind::HeaderAndData
               : Opening::Kind::None;
}

/// A single square, such as `B1`, is a title unless nothing follows it.
bool isWordOfSquares(std::span<const Token> runs, bool isLastLine) {
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (index % 2 == 0 ? !runs[index].isLetters() || runs[index].length > 1 : !runs[index].isNumber()) {
            return false;
        }
    }
    return runs.size() >= (isLastLine ? 2U : 4U);
}

} // namespace

bool haveOneShape(const Line& upper, const Line& lower) {
    const int words = wordCountOf(upper);
    return words == wordCountOf(lower) && (words > 1 || characterCountOf(upper) == characterCountOf(lower));
}

bool isWallLine(const Line& line) {
    // Every row of a grid is asked, and few begin like either word.
    const char32_t first = line.text[line.start().column - 1];
    if (std::u32string_view(U"wWtT").find(first) == std::u32string_view::npos) {
        return false;
    }
    const std::vector<Token> words = wordsOf(line);
    return words.size() > 1 && (words[0].is("wall") || baseLettersOf(words[0], line) == "tuong");
}

Opening::Kind kindOfFirstLine(std::span<const Line> lines) {
    const bool isLastLine = lines.size() == 1;
    const std::vector<Token> words = wordsOf(lines.front());
    if (std::ranges::any_of(words, isPuzzleAddress)) {
        return Opening::Kind::PuzzLink;
    }
    if (words.size() == 1 && (words[0].is("pzprv3") || toLower(words[0].text).starts_with("pzprv3."))) {
        return Opening::Kind::Pzprv3;
    }
    const std::vector<Token> runs = runsOf(lines.front());
    if (runs[0].isNumber()) {
        return headerKind(runs, isLastLine);
    }
    if (runs[0].is("size") && !isLastLine && runsOf(lines[1])[0].is("line")) {
        return Opening::Kind::DesignContest;
    }
    return words.size() == 1 && isWordOfSquares(runs, isLastLine) ? Opening::Kind::Squares
                                                                  : Opening::Kind::None;
}

Opening findOpening(std::span<const Line> lines) {
    for (std::size_t index = 0; index < lines.size(); ++index) {
        // The rows of a bare grid must not be skipped as the title of something below them.
        if (index > 0 && areGridRows(lines[index - 1], lines[index])) {
            break;
        }
        const Opening::Kind kind = kindOfFirstLine(lines.subspan(index));
        const bool isLaterRow =
            kind == Opening::Kind::Squares && index > 0 && haveOneShape(lines[index - 1], lines[index]);
        if (kind != Opening::Kind::None && !isLaterRow) {
            return {kind, index};
        }
    }
    return {};
}

bool holdsGridRows(std::span<const Line> lines) {
    return std::ranges::adjacent_find(lines, areGridRows) != lines.end();
}

bool isPuzzleAddress(const Token& word) {
    if (word.text.find_first_of("/?") == std::string::npos) {
        return false;
    }
    const std::string address = toLower(word.text);
    const auto has = [&](std::string_view part) { return address.find(part) != std::string::npos; };
    const bool isBare = (has("numlin/") || has("arukone/")) && std::ranges::count(address, '/') >= 3;
    return isBare || has("?numlin") || has("?arukone") || has("?pzprv3") ||
           (has("?") && (has("puzz.link/") || has("pzv.jp/")));
}

bool isTimesSign(const Token& token) {
    return token.is("x") || token.is("*");
}

} // namespace triptych
