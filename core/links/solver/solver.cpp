#include "core/links/solver/solver.h"

#include "core/links/scoring.h"
#include "core/links/solver/race/race.h"

#include <cassert>

namespace triptych::links {

using solver::Board;
using solver::Standing;

Solution solve(const Puzzle& puzzle, const SolveOptions& options) {
    const auto deadline = solver::deadlineAfter(options.timeLimit);
    const Board board(puzzle);
    const std::optional<Solution>& earlier = options.resumeFrom;
    const int searches = earlier ? earlier->searches : 0;
    const auto answerOf = [&](const solver::Routes& routes) {
        return answerFrom(puzzle.size, board.pathsOf(routes));
    };
    const auto solutionOf = [&](const Standing& standing) {
        Answer answer = answerOf(standing.routes);
        const Scorecard scorecard = scoreAnswer(puzzle, answer);
        return Solution{standing.outcome, std::move(answer), scorecard.pairsJoined, scorecard.cellsCovered,
                        scorecard.score,  standing.proof,    standing.provedBest,   standing.method,
                        nullptr,          searches + 1};
    };

    solver::RaceOptions race{.aim = earlier ? solver::Aim::BestAnswer : solver::Aim::GoodAnswer,
                             .deadline = deadline,
                             .stop = options.stop,
                             .seed = static_cast<std::uint64_t>(searches),
                             .record = options.recordReplay,
                             .singleThreaded = options.singleThreaded};
    race.isLegal = [&](const solver::Routes& routes) {
        const Scorecard scorecard = scoreAnswer(puzzle, answerOf(routes));
        const bool isLegal =
            !scorecard.fault && scorecard.pairsJoined * scorecard.cellsCovered == solver::meritOf(routes);
        assert(isLegal);
        return isLegal;
    };
    if (earlier) {
        race.start = Standing{board.routesAlong(scoreAnswer(puzzle, earlier->answer).paths),
                              earlier->method,
                              {},
                              earlier->proof,
                              earlier->provedBest};
    }
    if (options.onImproved) {
        race.onImproved = [&](const Standing& standing) { options.onImproved(solutionOf(standing)); };
    }

    Standing standing = solver::race(board, race);
    Solution solution = solutionOf(standing);
    if (!standing.frames.empty()) {
        solution.replay = std::make_shared<const Replay>(puzzle, std::move(standing.frames));
    } else if (earlier && earlier->answer == solution.answer) {
        solution.replay = earlier->replay;
    }
    return solution;
}

} // namespace triptych::links
