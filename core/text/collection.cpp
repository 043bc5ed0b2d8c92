#include "core/text/collection.h"

#include "core/text/puzzle_text.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace triptych {
namespace {

using Kind = Opening::Kind;

constexpr std::size_t maxCollectionLines = 1'000'000;

std::vector<Token> cellsOf(const Line& row) {
    std::vector<Token> words = wordsOf(row);
    return words.size() > 1 ? words : charactersOf(row);
}

std::vector<int> numbersOf(const Line& line) {
    std::vector<int> numbers;
    for (const Token& run : runsOf(line)) {
        if (run.isNumber()) {
            numbers.push_back(run.value());
        }
    }
    return numbers;
}

/// The one of the sides that the line is as wide as, if it is a row of a grid.
std::optional<int> widthAmong(const Line& row, std::span<const int> sides) {
    const int words = wordCountOf(row);
    const auto fits = [&](int width) {
        return std::ranges::count(sides, width) > 0 && (width > 1 || words == 1);
    };
    if (fits(words)) {
        return words;
    }
    for (const int width : {words > 1 ? words : characterCountOf(row), fieldCountOf(row)}) {
        if (fits(width)) {
            return width;
        }
    }
    return std::nullopt;
}

bool isColours(const Token& run) {
    return run.text.find_first_not_of("hxntHXNT") == std::string::npos;
}

/// The squares of knights, or the colours of disks.
bool isOtherPuzzlesData(const Line& line) {
    const std::vector<Token> runs = runsOf(line);
    bool areSquares = runs.size() % 2 == 0;
    for (std::size_t at = 0; at < runs.size(); ++at) {
        areSquares =
            areSquares && (at % 2 == 0 ? runs[at].isLetters() && runs[at].length <= 2 : runs[at].isNumber());
    }
    return areSquares || std::ranges::all_of(runs, isColours);
}

/// How many lines surely belong to the header that they begin with: itself, the number of pairs, and the rows
/// of a grid, which may look like headers too.
std::size_t linesUnderHeader(std::span<const Line> lines) {
    std::vector<int> size = numbersOf(lines[0]);
    std::size_t first = 1;
    if (lines.size() > 2 && kindOfFirstLine(lines.subspan(1)) == Kind::Header &&
        !widthAmong(lines[1], size)) {
        const std::vector<int> second = numbersOf(lines[first++]);
        size = second.size() > size.size() || !widthAmong(lines[first], size) ? second : size;
    }
    if (first == lines.size()) {
        return first;
    }
    const std::optional<int> width = widthAmong(lines[first], size);
    std::size_t end = first + 1;
    if (width && !isOtherPuzzlesData(lines[first])) {
        const auto height = static_cast<std::size_t>(*width == size.back() ? size.front() : size.back());
        while (end < std::min(lines.size(), first + height) && widthAmong(lines[end], {&*width, 1})) {
            ++end;
        }
    }
    return end;
}

bool isUnderline(const Line& line) {
    return std::ranges::all_of(runsOf(line),
                               [](const Token& run) { return run.text == "-" || run.text == "="; });
}

/// Whether a line that stands between two puzzles introduces the second. Anything that may be data stays with
/// the first, whose reader then judges it.
bool isTitle(const Line& line, const Line& above) {
    const std::vector<Token> runs = runsOf(line);
    const auto dots = std::ranges::count(runs, ".", &Token::text);
    const bool isRow =
        dots * 4 >= characterCountOf(line) || (wordCountOf(line) == 1 && haveOneShape(line, above));
    if (isRow || isWallLine(line) || runs[0].is("line") || runs[0].text == "#") {
        return false;
    }
    return std::ranges::any_of(runs, [](const Token& run) { return run.isLetters() && run.length > 2; }) ||
           std::ranges::none_of(runs, [](const Token& run) { return run.kind != Token::Kind::Other; });
}

/// Whether a puzzle begins at `lines[at]`, below one of the kind `current`.
bool beginsPuzzle(std::span<const Line> lines, std::size_t at, Kind current) {
    const Kind kind = kindOfFirstLine(lines.subspan(at));
    if (kind == Kind::Squares) {
        return current == Kind::Squares || current == Kind::PuzzLink;
    }
    if (kind != Kind::Header && kind != Kind::HeaderAndData) {
        return kind != Kind::None;
    }
    // The player's lines in a pzprv3 file are rows of numbers, and a knight's row may follow its column.
    const Token lastAbove = runsOf(lines[at - 1]).back();
    const bool endsTower =
        isColours(lastAbove) && runsOf(lines[0])[0].text.find_first_not_of("123") == std::string::npos;
    const bool endsGrid = std::ranges::count(runsOf(lines[at - 1]), ".", &Token::text) > 0;
    const bool isRowOfSquare = !endsTower && !endsGrid && runsOf(lines[at]).size() == 1 &&
                               lastAbove.isLetters() && lastAbove.length <= 2 && at + 1 < lines.size() &&
                               !widthAmong(lines[at + 1], numbersOf(lines[at]));
    const bool isBareHeader = kind == Kind::Header && at + 1 == lines.size();
    const bool endsCollection = numbersOf(lines[at]) == std::vector{0, 0};
    return current != Kind::Pzprv3 && !endsCollection && !isRowOfSquare && !isBareHeader;
}

/// Grids without sizes are told apart by the blank lines between them, once a colour has a third end.
std::vector<const Line*> startsOfBareGrids(std::span<const Line> lines) {
    std::vector<const Line*> starts;
    std::map<std::string, int> counts;
    bool areSeveral = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (at > 0 && lines[at].number > lines[at - 1].number + 1) {
            if (at < 2 || at + 1 == lines.size() || lines[at + 1].number > lines[at].number + 1) {
                return {};
            }
            starts.push_back(&lines[at]);
            areSeveral = areSeveral || !haveOneShape(lines[at - 1], lines[at]);
        }
        for (const Token& cell : cellsOf(lines[at])) {
            const bool isColour = cell.isLetters() || (cell.isNumber() && cell.value() > 0);
            areSeveral = areSeveral || (isColour && ++counts[cell.text] > 2);
        }
    }
    return areSeveral && holdsGridRows(lines) ? starts : std::vector<const Line*>();
}

/// The first line of each puzzle but the first.
std::vector<const Line*> laterStarts(const PuzzleText& section) {
    if (section.opening.kind == Kind::None) {
        return startsOfBareGrids(section.lines);
    }
    std::vector<const Line*> starts;
    for (std::span<const Line> lines = section.body();;) {
        const Kind kind = kindOfFirstLine(lines);
        const std::size_t own = kind == Kind::Header ? linesUnderHeader(lines) : 1;
        std::size_t next = own;
        while (next < lines.size() && !beginsPuzzle(lines, next, kind)) {
            ++next;
        }
        if (next == lines.size()) {
            return starts;
        }
        std::size_t start = next;
        const auto introduces = [&](std::size_t at) {
            return at >= own && isTitle(lines[at], lines[own - 1]);
        };
        // A title's underline may be as wide as the grid above, and so look like one of its rows.
        while (introduces(start - 1) ||
               (start > own && isUnderline(lines[start - 1]) && introduces(start - 2))) {
            --start;
        }
        starts.push_back(&lines[start]);
        lines = lines.subspan(next);
    }
}

/// Several addresses may stand on one line. Each keeps its column.
void addPart(std::vector<PuzzlePart>& parts, std::string_view text, int firstLine) {
    std::vector<PuzzlePart> addresses;
    const Result<PuzzleText> read =
        text.find('/') != std::string_view::npos ? readPuzzleText(text, firstLine) : PuzzleText();
    if (read && read->opening.kind == Kind::PuzzLink && read->body().size() == 1) {
        for (const Token& word : wordsOf(read->body().front())) {
            if (isPuzzleAddress(word) && (addresses.empty() || !addresses.back().text.ends_with(word.text))) {
                const int indent = std::min(word.place.column - 1, 1000);
                addresses.push_back({std::string(indent, ' ') + word.text, word.place.line});
            }
        }
    }
    if (addresses.size() > 1) {
        parts.insert(parts.end(), addresses.begin(), addresses.end());
    } else {
        parts.push_back({std::string(text), firstLine});
    }
}

} // namespace

std::vector<PuzzlePart> splitPuzzles(std::string_view text) {
    LineReader reader(text, {.hashCells = true});
    const std::vector<PuzzleText> sections =
        readInputSections(reader, maxCollectionLines).value_or(std::vector<PuzzleText>());
    std::vector<const Line*> starts;
    bool isFirst = true;
    for (const PuzzleText& section : sections) {
        if (holdsPuzzle(section)) {
            if (!std::exchange(isFirst, false)) {
                starts.push_back(section.lines.data());
            }
            std::ranges::copy(laterStarts(section), std::back_inserter(starts));
        }
    }
    std::vector<PuzzlePart> parts;
    std::size_t offset = 0;
    int firstLine = 1;
    for (const Line* start : starts) {
        addPart(parts, text.substr(offset, start->offset - offset), firstLine);
        offset = start->offset;
        firstLine = start->number;
    }
    addPart(parts, text.substr(offset), firstLine);
    return parts;
}

} // namespace triptych
