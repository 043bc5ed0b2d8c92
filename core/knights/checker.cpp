#include "core/knights/checker.h"

#include "core/knights/solver.h"
#include "core/text/answer_lines.h"

#include <charconv>

namespace triptych::knights {
namespace {

Result<int> readMoveCount(const Line& line) {
    const std::vector<Token> words = wordsOf(line);
    const std::string& text = words[0].text;
    int count = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (error != std::errc() || end != text.data() + text.size()) {
        return failureAt(line, ErrorCode::CountExpected);
    }
    if (words.size() > 1) {
        return failureAt(words[1], ErrorCode::ExtraAnswerText);
    }
    return count;
}

} // namespace

Checker::Checker(const Puzzle& puzzle) : m_expected(fewestMoves(puzzle).value_or(cannotGather)) {}

Review Checker::review(std::istream& answer) const {
    Review review{.expected = m_expected};
    AnswerLines lines(answer);
    const auto readFirstLine = [&](const Line* line) -> Result<void> {
        if (line == nullptr) {
            return failure(ErrorCode::AnswerEmpty, {});
        }
        review.place = line->start();
        return readMoveCount(*line).map([&](int count) { review.given = count; });
    };
    const Result<void> read =
        lines.next().and_then(readFirstLine).and_then([&] { return lines.expectEnd(); });
    if (!read) {
        review.error = lines.withEncodingNote(read.error());
        review.place = read.error().place;
    } else if (review.given == m_expected) {
        review.score = fullMarks;
    }
    return review;
}

} // namespace triptych::knights
