#include "core/links/deduction/analysis.h"

#include "core/links/deduction/cover_search.h"

#include <utility>

namespace triptych::links {
namespace {

/// Ends at a proof, without going on to look for the best partial answer.
Solution findCoverOrProof(const Puzzle& puzzle, const SearchLimit& limit) {
    std::stop_source done;
    const std::stop_callback forward(limit.stop, [&done] { done.request_stop(); });
    const auto stopAtProof = [&done](const Solution& found) {
        if (found.proof) {
            done.request_stop();
        }
    };
    return solve(puzzle,
                 {.timeLimit = limit.timeLeft(), .stop = done.get_token(), .onImproved = stopAtProof});
}

} // namespace

Analysis analyse(const Puzzle& puzzle, const AnalysisOptions& options) {
    const SearchLimit limit = SearchLimit::after(options.timeLimit, options.stop);
    const bool isSettled =
        options.known && (options.known->outcome == Outcome::Solved || options.known->proof);
    Solution solution = isSettled ? *options.known : findCoverOrProof(puzzle, limit);
    if (solution.outcome != Outcome::Solved) {
        return {.count = solution.proof ? CoverCount::None : CoverCount::Unknown,
                .proof = std::move(solution.proof)};
    }
    CoverSearch other = findOtherCover(puzzle, solution.answer, limit);
    Analysis analysis{.cover = solution.answer};
    if (other.outcome == Outcome::Impossible) {
        analysis.count = CoverCount::One;
        if (const Grading grading = gradeOf(puzzle, limit.stop, limit.deadline);
            grading.unfinishedCells == 0 || !limit.isReached()) {
            analysis.grading = grading;
        }
    } else if (other.outcome == Outcome::Solved) {
        analysis.count = CoverCount::Several;
        for (int index = 0; index < puzzle.size.area(); ++index) {
            if (other.cover[index] != solution.answer[index]) {
                analysis.differingCells.push_back(puzzle.size.cellAt(index));
            }
        }
        analysis.otherCover = std::move(other.cover);
    }
    return analysis;
}

} // namespace triptych::links
