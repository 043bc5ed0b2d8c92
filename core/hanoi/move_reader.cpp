#include "core/hanoi/move_reader.h"

#include <algorithm>

namespace triptych::hanoi {
namespace {

bool isPartOfArrow(const Token& run) {
    // U+F0E0 is the arrow that Word makes of "-->".
    return run.text == "-" || run.text == ">" || run.text == "=" || run.text == "→" || run.text == "⇒" ||
           run.text == "\uF0E0" || run.is("to");
}

/// One number among words, as in `Total: 13 step(s)` or `13 moves`.
bool isTotalLine(std::span<const Token> runs) {
    return std::ranges::count_if(runs, &Token::isNumber) == 1 &&
           std::ranges::any_of(runs, &Token::isLetters) &&
           std::ranges::none_of(runs, [](const Token& run) { return run.text == ">" || run.text == "-"; });
}

/// Short numbers, which nearly every line begins with, are spared the slow 128-bit arithmetic.
bool hasValue(const Token& number, StepNumber value) {
    return number.length < 10 ? number.value() == value : parseStepNumber(number.text) == value;
}

Result<Peg> pegOfNumber(const Token& number) {
    const int peg = number.value();
    if (peg < 1 || peg > pegCount) {
        return failureAt(number, ErrorCode::BadPeg);
    }
    return static_cast<Peg>(peg - 1);
}

} // namespace

MoveReader::MoveReader(std::istream& bytes) : m_lines(bytes) {}

Result<std::optional<Move>> MoveReader::next() {
    return m_lines.next().and_then([this](const Line* line) -> Result<std::optional<Move>> {
        if (line == nullptr) {
            return std::nullopt;
        }
        const std::vector<Token> runs = runsOf(*line);
        return isTotalLine(runs) ? readTotal(*std::ranges::find_if(runs, &Token::isNumber))
                                 : readMove(*line, runs);
    });
}

Result<std::optional<Move>> MoveReader::readMove(const Line& line, std::span<const Token> runs) {
    const Token* ordinal = nullptr;
    if (runs[0].isNumber() && std::ranges::count_if(runs, &Token::isNumber) == 3) {
        ordinal = runs.data();
        runs = runs.subspan(runs[1].text == "." || runs[1].text == ":" ? 2 : 1);
    }
    if (runs.size() < 2 || !runs.front().isNumber() || !runs.back().isNumber() ||
        !std::ranges::all_of(runs.subspan(1, runs.size() - 2), isPartOfArrow)) {
        return failureAt(line, ErrorCode::MoveExpected);
    }
    ++m_count;
    if (ordinal != nullptr && !hasValue(*ordinal, m_count)) {
        return failure(ErrorCode::MoveNumber, ordinal->place, {toDecimal(m_count), ordinal->text});
    }
    m_place = line.start();
    m_end = line.end();
    return pegOfNumber(runs.front()).and_then([&](Peg from) {
        return pegOfNumber(runs.back()).map([from](Peg to) { return std::optional(Move{from, to}); });
    });
}

Result<std::optional<Move>> MoveReader::readTotal(const Token& total) {
    if (!hasValue(total, m_count)) {
        return failure(ErrorCode::WrongTotal, total.place, {total.text, toDecimal(m_count)});
    }
    return m_lines.expectEnd().map([] { return std::optional<Move>(); });
}

} // namespace triptych::hanoi
