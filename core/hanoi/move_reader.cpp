#include "core/hanoi/move_reader.h"

#include "core/text/characters.h"

namespace triptych::hanoi {
namespace {

bool beginsList(const Line& line) {
    if (readTotalLine(line, true)) {
        return true;
    }
    const bool announces = line.text[line.end().column - 2] == U':';
    if (readMoveLine(line)) {
        return !announces; // "From A to C:" is a title.
    }
    // A faulty first move is reported, but "3 disks" is a title.
    const std::vector<Token> runs = runsOf(line);
    const bool goesOnWithWord = runs.size() > 1 && runs[1].isLetters() && runs[1].length > 2;
    return beginsWithNumber(line) && !goesOnWithWord;
}

/// Short numbers, which nearly every line begins with, are spared the slow 128-bit arithmetic.
bool hasValue(const Token& number, StepNumber value) {
    return number.length < 10 ? number.value() == value : parseStepNumber(number.text) == value;
}

Result<Peg> pegOf(const Token& name) {
    const int peg = name.isNumber() ? name.value() - 1 : toLower(name.text).front() - 'a';
    if (peg < 0 || peg >= pegCount) {
        return failureAt(name, ErrorCode::BadPeg);
    }
    return static_cast<Peg>(peg);
}

Result<Move> moveOf(const WrittenMove& move) {
    return pegOf(move.from).and_then(
        [&](Peg from) { return pegOf(move.to).map([from](Peg to) { return Move{from, to}; }); });
}

} // namespace

MoveReader::MoveReader(std::istream& text) : m_lines(text, beginsList, {.hashNumbers = true}) {}

Result<std::optional<Move>> MoveReader::next(const Stacks& position) {
    return read(position).map_error([this](const Error& error) { return m_lines.withEncodingNote(error); });
}

Result<std::optional<Move>> MoveReader::read(const Stacks& position) {
    const auto endOfList = [] { return std::optional<Move>(); };
    return m_lines.next().and_then([&](const Line* line) -> Result<std::optional<Move>> {
        if (line == nullptr) {
            return checkTotal(m_promisedTotal).map(endOfList);
        }
        if (const std::optional<WrittenMove> written = readMoveLine(*line)) {
            ++m_count;
            m_place = line->start();
            m_end = line->end();
            return moveOf(*written).and_then([&](Move move) {
                return checkNumbers(*written, position.top(move.from)).map([move] {
                    return std::optional(move);
                });
            });
        }
        const std::optional<Token> total = readTotalLine(*line, false);
        // Words that do not speak of moves make a total only where the number is right.
        if (!total || (!hasValue(*total, m_count) && !readTotalLine(*line, true))) {
            return failureAt(*line, ErrorCode::MoveExpected);
        }
        if (m_count == 0 && !m_promisedTotal) {
            m_promisedTotal = total;
            return read(position);
        }
        return checkTotal(total)
            .and_then([this] { return m_lines.expectEnd(); })
            .and_then([this] { return checkTotal(m_promisedTotal); })
            .map(endOfList);
    });
}

Result<void> MoveReader::checkNumbers(const WrittenMove& move, std::optional<int> disk) {
    const auto wrongOrdinal = [this](const Token& number) {
        return failure(ErrorCode::MoveNumber, number.place, {toDecimal(m_count), number.text});
    };
    const auto wrongDisk = [disk](const Token& number) {
        return failure(ErrorCode::WrongDisk, number.place, {number.text, std::to_string(*disk + 1)});
    };
    // A move from an empty peg is left for the rules to refuse.
    const auto isDisk = [disk](const Token& number) { return !disk || number.value() == *disk + 1; };
    if (move.ordinal && !hasValue(*move.ordinal, m_count)) {
        return wrongOrdinal(*move.ordinal);
    }
    if (move.disk && !isDisk(*move.disk)) {
        return wrongDisk(*move.disk);
    }
    if (const std::optional<Token>& number = move.ordinalOrDisk) {
        const bool wereOrdinals = m_mayBeOrdinals;
        m_mayBeOrdinals = m_mayBeOrdinals && hasValue(*number, m_count);
        m_mayBeDisks = m_mayBeDisks && isDisk(*number);
        if (!m_mayBeOrdinals && !m_mayBeDisks) {
            return wereOrdinals ? wrongOrdinal(*number) : wrongDisk(*number);
        }
    }
    return {};
}

Result<void> MoveReader::checkTotal(const std::optional<Token>& total) const {
    if (total && !hasValue(*total, m_count)) {
        return failure(ErrorCode::WrongTotal, total->place, {total->text, toDecimal(m_count)});
    }
    return {};
}

} // namespace triptych::hanoi
