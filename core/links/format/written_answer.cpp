#include "core/links/format/written_answer.h"

#include "core/text/answer_lines.h"

#include <utility>

namespace triptych::links {
namespace {

constexpr int allLinks = Up | Right | Down | Left;

/// False once there are enough.
bool keepLine(const Line& line, GridSize size, WrittenAnswer& written) {
    constexpr int titles = 8;
    constexpr std::size_t longestRow = 16 * maxBoardSide;
    const bool isWanted =
        std::ssize(written.firstLines) < size.rows + titles && line.text.size() <= longestRow;
    if (isWanted && (written.firstLines.empty() || written.firstLines.back().number != line.number)) {
        written.firstLines.push_back(line);
    }
    return isWanted;
}

Result<void> readNumbers(AnswerLines& lines, GridSize size, WrittenAnswer& written) {
    // Where the count is wrong and most lines are rows, the first one that is not is the likely cause.
    std::optional<Error> oddRow;
    int rowBalance = 0;
    const auto miscount = [&](const tl::unexpected<Error>& plain) {
        return oddRow && rowBalance >= 0 ? tl::unexpected(*oddRow) : plain;
    };
    TextPlace end;
    Result<const Line*> line = lines.next();
    for (; line && *line != nullptr; line = lines.next()) {
        keepLine(**line, size, written);
        const std::vector<Token> words = wordsOf(**line);
        const bool isRow = std::ssize(words) == size.columns;
        end = (*line)->end();
        rowBalance += isRow ? 1 : -1;
        if (!isRow && !oddRow && written.places.size() < written.answer.size()) {
            oddRow = {ErrorCode::AnswerRowLength,
                      {std::to_string(size.columns), std::to_string(words.size())},
                      end};
        }
        for (const Token& word : words) {
            if (written.places.size() == written.answer.size()) {
                return miscount(failureAt(word, ErrorCode::ExtraAnswerText));
            }
            if (!word.isNumber() || word.value() > allLinks) {
                return failureAt(word, ErrorCode::LinksExpected);
            }
            written.answer[written.places.size()] = static_cast<std::uint8_t>(word.value());
            written.places.push_back(word.place);
        }
    }
    if (!line) {
        return tl::unexpected(line.error());
    }
    if (written.places.empty()) {
        return failure(ErrorCode::AnswerEmpty, {});
    }
    if (written.places.size() < written.answer.size()) {
        return miscount(failure(ErrorCode::AnswerCropped, end,
                                {std::to_string(size.area()), std::to_string(written.places.size())}));
    }
    return {};
}

} // namespace

WrittenAnswer readWrittenAnswer(std::istream& bytes, GridSize size) {
    WrittenAnswer written{.answer = Answer(size.area())};
    AnswerLines lines(bytes, [&](const Line& line) {
        keepLine(line, size, written);
        return beginsWithNumber(line);
    });
    if (const Result<void> read = readNumbers(lines, size, written); !read) {
        written.error = lines.withEncodingNote(read.error());
        for (auto line = lines.next(); line && *line != nullptr && keepLine(**line, size, written);) {
            line = lines.next();
        }
    }
    return written;
}

} // namespace triptych::links
