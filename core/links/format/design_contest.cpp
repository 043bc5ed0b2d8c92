#include "core/links/format/readers.h"

#include <algorithm>
#include <utility>

namespace triptych::links {
namespace {

std::vector<Token> numbersOn(const Line& line) {
    std::vector<Token> runs = runsOf(line);
    std::erase_if(runs, [](const Token& run) { return !run.isNumber(); });
    return runs;
}

/// Reads `SIZE 12X11`, `LINE_NUM 8` and then lines such as `LINE#1 (1,0)-(10,0)`. Later contests add a
/// third number, the layer, to the size and to each end.
class ContestReader {
public:
    [[nodiscard]] Result<WrittenBoard> read(std::span<const Line> lines);

private:
    [[nodiscard]] Result<void> readSize(const Line& line);
    [[nodiscard]] Result<void> readLine(std::span<const Line> rest);
    [[nodiscard]] Result<void> addEnd(const Token& label, const Token& x, const Token& y);

    WrittenBoard m_board;
    std::vector<bool> m_taken;
    std::size_t m_dimensions = 2;
    std::optional<Token> m_promised;
};

Result<WrittenBoard> ContestReader::read(std::span<const Line> lines) {
    Result<void> done = readSize(lines.front());
    for (std::size_t index = 1; done && index < lines.size(); ++index) {
        done = readLine(lines.subspan(index));
    }
    if (const std::size_t found = m_board.ends.size() / 2;
        done && m_promised && std::cmp_not_equal(m_promised->value(), found)) {
        return failure(ErrorCode::ContestLineCount, lines.back().end(),
                       {m_promised->text, std::to_string(found)});
    }
    return done.map([this] { return std::move(m_board); });
}

Result<void> ContestReader::readSize(const Line& line) {
    const std::vector<Token> numbers = numbersOn(line);
    m_dimensions = numbers.size();
    if (m_dimensions != 2 && m_dimensions != 3) {
        return failure(ErrorCode::ContestLineExpected, line.start());
    }
    if (m_dimensions == 3 && numbers[2].value() != 1) {
        return failureAt(numbers[2], ErrorCode::ContestLayers);
    }
    return readSide(numbers[0]).and_then([&](int columns) {
        return readSide(numbers[1]).map([&](int rows) {
            m_board = {.size = {rows, columns}, .place = line.start()};
            m_taken.resize(m_board.size.area());
        });
    });
}

Result<void> ContestReader::readLine(std::span<const Line> rest) {
    const Line& line = rest.front();
    const std::vector<Token> words = wordsOf(line);
    const std::vector<Token> numbers = numbersOn(line);
    if (words[0].is("line_num") && numbers.size() == 1 && !m_promised) {
        m_promised = numbers[0];
        return {};
    }
    // The hyphen between the ends stands alone; one that begins a word is a minus sign.
    const bool isNegative = std::ranges::any_of(
        words, [](const Token& word) { return word.length > 1 && word.text.starts_with('-'); });
    if (!runsOf(line)[0].is("line") || numbers.size() != 1 + 2 * m_dimensions || isNegative ||
        !isCellWord(numbers[0])) {
        return tl::unexpected(
            findSecondPuzzle(rest).value_or(Error{ErrorCode::ContestLineExpected, {}, line.start()}));
    }
    for (const std::size_t layer : {3U, 6U}) {
        if (m_dimensions == 3 && numbers[layer].value() != 1) {
            return failureAt(numbers[layer], ErrorCode::EndOffLayer);
        }
    }
    return addEnd(numbers[0], numbers[1], numbers[2]).and_then([&] {
        return addEnd(numbers[0], numbers[1 + m_dimensions], numbers[2 + m_dimensions]);
    });
}

Result<void> ContestReader::addEnd(const Token& label, const Token& x, const Token& y) {
    const GridSize size = m_board.size;
    const Cell cell{y.value(), x.value()};
    if (!size.contains(cell)) {
        return failure(ErrorCode::EndOffBoard, x.place,
                       {x.text, y.text, std::to_string(size.columns), std::to_string(size.rows)});
    }
    if (m_taken[size.indexOf(cell)]) {
        return failure(ErrorCode::CellTaken, x.place, {x.text, y.text});
    }
    m_taken[size.indexOf(cell)] = true;
    m_board.ends.push_back({labelOf(label), cell, x.place});
    return {};
}

} // namespace

Result<WrittenBoard> readDesignContest(std::span<const Line> lines) {
    return ContestReader().read(lines);
}

} // namespace triptych::links
