#include "core/links/format/answer_form.h"

#include "core/links/format/written_board.h"
#include "core/text/characters.h"
#include "core/text/opening.h"

#include <algorithm>
#include <set>

namespace triptych::links {
namespace {

/// Row by row, in upper case, with nothing for a free or blocked cell. Empty if the lines have another shape.
std::vector<std::string> marksOf(std::span<const Line> rows, int columns) {
    std::vector<std::string> marks;
    for (const Line& row : rows) {
        std::vector<Token> cells = wordsOf(row);
        if (std::ssize(cells) != columns) {
            cells = charactersOf(row);
        }
        if (std::ssize(cells) != columns) {
            return {};
        }
        for (const Token& cell : cells) {
            marks.push_back(isFreeMark(cell) || isBlockedMark(cell) ? "" : toUpper(labelOf(cell)));
        }
    }
    return marks;
}

/// In a grid of colours, both ends of a pair have one mark, and no cell has any other.
std::optional<ErrorCode> formOfGrid(const std::vector<std::string>& marks, const Puzzle& puzzle) {
    std::set<std::string> colours;
    bool areLabels = true;
    for (const Pair& pair : puzzle.pairs) {
        const std::string& mark = marks[puzzle.size.indexOf(pair.ends[0])];
        const bool isLabel = mark == toUpper(pair.label);
        if (mark != marks[puzzle.size.indexOf(pair.ends[1])] || mark.empty() ||
            (!colours.insert(mark).second && !isLabel)) {
            return std::nullopt;
        }
        areLabels = areLabels && isLabel;
    }
    const auto filled = std::ranges::count_if(marks, [](const std::string& mark) { return !mark.empty(); });
    if (filled !=
        std::ranges::count_if(marks, [&](const std::string& mark) { return colours.contains(mark); })) {
        return std::nullopt;
    }
    if (filled > 2 * std::ssize(puzzle.pairs)) {
        return ErrorCode::AnswerIsColours;
    }
    return areLabels ? std::optional(ErrorCode::AnswerIsPuzzle) : std::nullopt;
}

bool isLineArt(char32_t character) {
    return (character >= U'←' && character <= U'↙') || (character >= U'─' && character <= U'╿');
}

std::optional<ErrorCode> formFrom(std::span<const Line> lines, const Puzzle& puzzle) {
    const Opening::Kind kind = kindOfFirstLine(lines);
    if (kind == Opening::Kind::PuzzLink || kind == Opening::Kind::Pzprv3) {
        return ErrorCode::AnswerIsPuzzle;
    }
    const std::vector<Token> runs = runsOf(lines.front());
    const bool isContestSize =
        runs.size() >= 4 && runs[0].is("size") && runs[1].isNumber() && isTimesSign(runs[2]);
    if (kind == Opening::Kind::DesignContest || (isContestSize && runs[0].text == "SIZE")) {
        return ErrorCode::AnswerIsContest;
    }
    if (std::ranges::count_if(lines.front().text, isLineArt) > 1 && lines.size() > 1 &&
        std::ranges::any_of(lines[1].text, isLineArt)) {
        return ErrorCode::AnswerIsPicture;
    }
    if (std::ssize(lines) < puzzle.size.rows) {
        return std::nullopt;
    }
    const std::vector<std::string> marks = marksOf(lines.first(puzzle.size.rows), puzzle.size.columns);
    return marks.empty() ? std::nullopt : formOfGrid(marks, puzzle);
}

} // namespace

std::optional<Error> findOtherForm(std::span<const Line> lines, const Puzzle& puzzle) {
    for (; !lines.empty(); lines = lines.subspan(1)) {
        if (const std::optional<ErrorCode> form = formFrom(lines, puzzle)) {
            return Error{*form, {}, lines.front().start()};
        }
    }
    return std::nullopt;
}

} // namespace triptych::links
