#include "core/links/format/written_answer.h"

#include "core/text/answer_lines.h"

#include <utility>

namespace triptych::links {
namespace {

constexpr int allLinks = Up | Right | Down | Left;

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
    AnswerLines lines(bytes);
    if (const Result<void> read = readNumbers(lines, size, written); !read) {
        written.error = read.error();
    }
    return written;
}

} // namespace triptych::links
