#include "core/links/checker.h"

#include "core/common/error_code.h"
#include "core/links/format/answer_form.h"
#include "core/links/format/written_answer.h"

#include <algorithm>

namespace triptych::links {
namespace {

std::optional<Cell> firstShortfall(const Puzzle& puzzle, const Review& review) {
    const Scorecard& scorecard = review.scorecard;
    if (scorecard.fault) {
        return scorecard.fault->cell;
    }
    if (const auto path =
            std::ranges::find_if(scorecard.paths, [](const Path& each) { return each.empty(); });
        path != scorecard.paths.end()) {
        return puzzle.pairs[path - scorecard.paths.begin()].ends[0];
    }
    for (int index = 0; index < puzzle.size.area(); ++index) {
        if (review.answer[index] == 0 && puzzle.isPlayable(puzzle.size.cellAt(index))) {
            return puzzle.size.cellAt(index);
        }
    }
    return std::nullopt;
}

} // namespace

Checker::Checker(Puzzle puzzle) : m_puzzle(std::move(puzzle)) {}

Review Checker::review(std::istream& answer) const {
    WrittenAnswer written = readWrittenAnswer(answer, m_puzzle.size);
    Review review{.error = std::move(written.error), .answer = std::move(written.answer)};
    review.scorecard = scoreAnswer(m_puzzle, review.answer);
    if (review.error ? review.error->code != ErrorCode::ReadFailed : review.scorecard.fault.has_value()) {
        if (std::optional<Error> form = findOtherForm(written.firstLines, m_puzzle)) {
            review.error = std::move(form);
        }
    }
    if (review.error) {
        review.place = review.error->place;
        return review;
    }
    review.score = review.scorecard.score;
    review.cell = firstShortfall(m_puzzle, review);
    if (review.cell) {
        review.place = written.places[m_puzzle.size.indexOf(*review.cell)];
    }
    return review;
}

} // namespace triptych::links
