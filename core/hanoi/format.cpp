#include "core/hanoi/format.h"

#include "core/common/limits.h"
#include "core/hanoi/rules.h"
#include "core/text/characters.h"
#include "core/text/puzzle_text.h"

#include <algorithm>

namespace triptych::hanoi {
namespace {

Result<Token> takePegDigits(RunCursor& runs) {
    const std::optional<Token> digits = runs.take();
    if (!digits) {
        return failure(ErrorCode::GoalMissing, runs.end());
    }
    if (!digits->isNumber()) {
        return failureAt(*digits, ErrorCode::PegsExpected);
    }
    if (const std::size_t at = digits->text.find_first_not_of("123"); at != std::string::npos) {
        const TextPlace place{digits->place.line, digits->place.column + static_cast<int>(at)};
        return failure(ErrorCode::BadPeg, place, {digits->text.substr(at, 1)});
    }
    return *digits;
}

/// The characters after `from`: the rest of one line, or a column with one on every line. Anything more
/// would make a grid of the colours h, x, n and t look like a tower.
Result<std::vector<Token>> colourLettersAfter(TextPlace from, std::span<const Line> body) {
    const auto isBefore = [from](const Token& letter) {
        return letter.place.line == from.line && letter.place.column < from.column;
    };
    auto line = std::ranges::find(body, from.line, &Line::number);
    std::vector<Token> letters;
    for (; line != body.end() && letters.empty(); ++line) {
        letters = charactersOf(*line);
        std::erase_if(letters, isBefore);
    }
    const bool isColumn = letters.size() == 1;
    for (; isColumn && line != body.end(); ++line) {
        const std::vector<Token> more = charactersOf(*line);
        if (more.size() != 1 || !more[0].isLetters()) {
            break;
        }
        letters.push_back(more[0]);
    }
    return expectNoMore({line, body.end()}).map([&] { return std::move(letters); });
}

Result<std::vector<Colour>> coloursOfLetters(const std::vector<Token>& letters) {
    std::vector<Colour> colours;
    for (const Token& letter : letters) {
        const auto colour = static_cast<Colour>(toLower(letter.text).front());
        if (std::ranges::count(allColours, colour) == 0) {
            return failureAt(letter, ErrorCode::BadColour);
        }
        if (colours.size() == maxDisks) {
            return failure(ErrorCode::TooManyDisks, letter.place, {std::to_string(maxDisks)});
        }
        colours.push_back(colour);
    }
    return colours;
}

Result<Position> positionOfDigits(const Token& digits, int disks) {
    if (digits.length != 1 && digits.length != disks) {
        return failure(ErrorCode::PositionLength, digits.place, {digits.text, std::to_string(disks)});
    }
    Position position;
    for (int disk = 0; disk < disks; ++disk) {
        position.push_back(static_cast<Peg>(digits.text[digits.length == 1 ? 0 : disk] - '1'));
    }
    return position;
}

Result<Puzzle> puzzleOfDigits(const Token& start, const Token& goal, const std::vector<Colour>& colours) {
    const auto disks = static_cast<int>(colours.size());
    return positionOfDigits(start, disks).and_then([&](const Position& from) {
        return positionOfDigits(goal, disks).map([&](const Position& to) {
            return Puzzle{colours, from, to};
        });
    });
}

std::string digitsOfPosition(const Position& position) {
    std::string digits;
    for (const Peg peg : position) {
        digits += static_cast<char>('1' + peg);
    }
    return pegOfTower(position) ? digits.substr(0, 1) : digits;
}

Result<Puzzle> parseTower(const PuzzleText& text) {
    RunCursor runs(text.body());
    const Result<Token> start = takePegDigits(runs);
    const Result<Token> goal = start ? takePegDigits(runs) : start;
    if (!goal) {
        return tl::unexpected(goal.error());
    }
    if (runs.peek() == nullptr) {
        return failure(ErrorCode::ColoursMissing, runs.end());
    }
    return colourLettersAfter(runs.peek()->place, text.body())
        .and_then(coloursOfLetters)
        .and_then([&](const std::vector<Colour>& colours) { return puzzleOfDigits(*start, *goal, colours); });
}

Result<Puzzle> classicTower(const Token& count) {
    const int disks = count.value();
    if (disks > maxDisks) {
        return failure(ErrorCode::TooManyDisks, count.place, {std::to_string(maxDisks)});
    }
    return Puzzle{std::vector(disks, Colour::Pink), towerOn(0, disks), towerOn(2, disks)};
}

} // namespace

Result<Puzzle> readPuzzle(std::string_view bytes) {
    return readPuzzleText(bytes).and_then(parseChosenPuzzle);
}

Result<Puzzle> parsePuzzle(const PuzzleText& text) {
    return text.withEncodingNote(parseTower(text));
}

Result<Puzzle> parseChosenPuzzle(const PuzzleText& text) {
    const std::vector<Token> runs = runsOf(text.body().front());
    const bool isLoneNumber = text.body().size() == 1 && runs.size() == 1 && runs[0].isNumber();
    return isLoneNumber && runs[0].value() > 0 ? classicTower(runs[0]) : parsePuzzle(text);
}

std::string writePuzzle(const Puzzle& puzzle) {
    std::string text = digitsOfPosition(puzzle.start) + ' ' + digitsOfPosition(puzzle.goal) + '\n';
    for (const Colour colour : puzzle.colours) {
        text += static_cast<char>(colour);
    }
    return text + '\n';
}

} // namespace triptych::hanoi
