#include "core/text/shape.h"

#include <algorithm>
#include <tuple>

namespace triptych {
namespace {

bool takeIf(RunCursor& runs, bool (*isWanted)(const Token&)) {
    return runs.peek() != nullptr && isWanted(*runs.peek()) && runs.take();
}

} // namespace

TextShape shapeOf(const PuzzleText& text) {
    if (text.opening.kind == Opening::Kind::Squares) {
        return TextShape::Squares;
    }
    const auto isNumber = [](const Token& run) { return run.isNumber(); };
    RunCursor runs(text.body());
    const bool hasFirst = takeIf(runs, isNumber);
    std::ignore = takeIf(runs, isTimesSign);
    if (!hasFirst || !takeIf(runs, isNumber) || runs.peek() == nullptr || !runs.peek()->isLetters()) {
        return TextShape::Other;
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
            return TextShape::Letters;
        }
        return data.size() == 1 && runs.peek()->isNumber() ? TextShape::Squares : TextShape::Other;
    }
    const bool hasFreeCell = std::ranges::count(data, ".", &Token::text) > 0;
    return data[1].isNumber() && !hasFreeCell ? TextShape::Squares : TextShape::Other;
}

} // namespace triptych
