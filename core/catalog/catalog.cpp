#include "core/catalog/catalog.h"

#include "core/text/puzzle_text.h"
#include "core/hanoi/format.h"
#include "core/knights/format.h"
#include "core/links/format.h"

#include <algorithm>
#include <tuple>

namespace triptych {
namespace {

/// The strictest first: `1 2 / hh` is also a grid of one row.
constexpr std::array recognitionOrder{PuzzleId::Hanoi, PuzzleId::Knights, PuzzleId::Links};

Result<AnyPuzzle> parseAs(PuzzleId id, const PuzzleText& text) {
    const auto widen = [](auto puzzle) { return AnyPuzzle(std::move(puzzle)); };
    switch (id) {
    case PuzzleId::Knights:
        return knights::parsePuzzle(text).map(widen);
    case PuzzleId::Hanoi:
        return hanoi::parsePuzzle(text).map(widen);
    case PuzzleId::Links:
        break;
    }
    return links::parsePuzzle(text).map(widen);
}

bool takeIf(RunCursor& runs, bool (*isWanted)(const Token&)) {
    return runs.peek() != nullptr && isWanted(*runs.peek()) && runs.take();
}

/// Whose error to report, for a text that fits no puzzle.
PuzzleId puzzleOfShape(const PuzzleText& text) {
    if (text.opening.kind == Opening::Kind::Squares) {
        return PuzzleId::Knights;
    }
    const auto isNumber = [](const Token& run) { return run.isNumber(); };
    RunCursor runs(text.body());
    const bool hasFirst = takeIf(runs, isNumber);
    std::ignore = takeIf(runs, isTimesSign);
    if (!hasFirst || !takeIf(runs, isNumber) || runs.peek() == nullptr || !runs.peek()->isLetters()) {
        return PuzzleId::Links;
    }
    const int firstLine = runs.peek()->place.line;
    const std::span<const Line> later = runs.laterLines();
    std::vector<Token> data;
    while (runs.peek() != nullptr && runs.peek()->place.line == firstLine) {
        data.push_back(*runs.take());
    }
    if (std::ranges::all_of(data, &Token::isLetters)) {
        // A list of moves pasted below does not make a tower a grid.
        const bool isAlone = later.empty() || (data[0].length > 1 && runs.peek()->isNumber());
        if (isAlone) {
            return PuzzleId::Hanoi;
        }
        return data.size() == 1 && runs.peek()->isNumber() ? PuzzleId::Knights : PuzzleId::Links;
    }
    const bool hasFreeCell = std::ranges::count(data, ".", &Token::text) > 0;
    return data[1].isNumber() && !hasFreeCell ? PuzzleId::Knights : PuzzleId::Links;
}

std::optional<AnyPuzzle> firstThatFits(const PuzzleText& text) {
    for (const PuzzleId id : recognitionOrder) {
        if (Result<AnyPuzzle> puzzle = parseAs(id, text)) {
            return std::move(*puzzle);
        }
    }
    return std::nullopt;
}

} // namespace

std::string_view nameOf(PuzzleId id) {
    constexpr std::array<std::string_view, puzzleIds.size()> names{"knights", "links", "hanoi"};
    return names[static_cast<std::size_t>(id)];
}

std::optional<PuzzleId> puzzleIdFromName(std::string_view name) {
    for (const PuzzleId id : puzzleIds) {
        if (nameOf(id) == name) {
            return id;
        }
    }
    return std::nullopt;
}

PuzzleId idOf(const AnyPuzzle& puzzle) {
    return puzzleIds[puzzle.index()];
}

Result<AnyPuzzle> readAnyPuzzle(std::string_view bytes, std::optional<PuzzleId> id) {
    return readPuzzleText(bytes).and_then([id](const PuzzleText& text) -> Result<AnyPuzzle> {
        if (id) {
            return parseAs(*id, text);
        }
        if (std::optional<AnyPuzzle> puzzle = firstThatFits(text)) {
            return std::move(*puzzle);
        }
        return parseAs(puzzleOfShape(text), text);
    });
}

std::string writeAnyPuzzle(const AnyPuzzle& puzzle) {
    return std::visit([](const auto& each) { return writePuzzle(each); }, puzzle);
}

} // namespace triptych
