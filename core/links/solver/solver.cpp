#include "core/links/solver/solver.h"

#include "core/links/scoring.h"
#include "core/links/solver/race/race.h"

#include <cassert>

namespace triptych::links {

using solver::Board;
using solver::Standing;

namespace {

/// Scores routes by the checker's rules. The same ones are asked for when they are offered, reported and
/// returned, so it keeps the last. The race calls it from one thread at a time.
class Marker {
public:
    struct Marked {
        solver::Routes routes;
        Answer answer;
        Scorecard scorecard;
    };

    Marker(const Puzzle& puzzle, const Board& board) : m_puzzle(puzzle), m_board(board) {}

    [[nodiscard]] const Marked& mark(const solver::Routes& routes) {
        if (!m_last || m_last->routes != routes) {
            Answer answer = answerFrom(m_puzzle.size, m_board.pathsOf(routes));
            Scorecard scorecard = scoreAnswer(m_puzzle, answer);
            m_last = Marked{routes, std::move(answer), std::move(scorecard)};
        }
        return *m_last;
    }

private:
    const Puzzle& m_puzzle;
    const Board& m_board;
    std::optional<Marked> m_last;
};

} // namespace

Solution solve(const Puzzle& puzzle, const SolveOptions& options) {
    const auto deadline = solver::deadlineAfter(options.timeLimit);
    const Board board(puzzle);
    const std::optional<Solution>& earlier = options.resumeFrom;
    const int searches = earlier ? earlier->searches : 0;
    Marker marker(puzzle, board);
    const auto solutionOf = [&](const Standing& standing) {
        const auto& [routes, answer, scorecard] = marker.mark(standing.routes);
        return Solution{standing.outcome, answer,         scorecard.pairsJoined, scorecard.cellsCovered,
                        scorecard.score,  standing.proof, standing.provedBest,   standing.method,
                        nullptr,          searches + 1};
    };

    solver::RaceOptions race{.aim = earlier ? solver::Aim::BestAnswer : solver::Aim::GoodAnswer,
                             .deadline = deadline,
                             .stop = options.stop,
                             .seed = static_cast<std::uint64_t>(searches),
                             .record = options.recordReplay,
                             .singleThreaded = options.singleThreaded};
    race.isLegal = [&](const solver::Routes& routes) {
        const Scorecard& scorecard = marker.mark(routes).scorecard;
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
