#include "core/links/checker.h"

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
    if (const auto hole = std::ranges::find(review.answer, 0); hole != review.answer.end()) {
        return puzzle.size.cellAt(static_cast<int>(hole - review.answer.begin()));
    }
    return std::nullopt;
}

} // namespace

Checker::Checker(Puzzle puzzle) : m_puzzle(std::move(puzzle)) {}

Review Checker::review(std::istream& answer) const {
    WrittenAnswer written = readWrittenAnswer(answer, m_puzzle.size);
    Review review{.error = std::move(written.error), .answer = std::move(written.answer)};
    review.scorecard = scoreAnswer(m_puzzle, review.answer);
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
