#include "core/links/completion.h"

#include "core/links/scoring.h"
#include "core/links/solver/race/race.h"

#include <algorithm>
#include <numeric>

namespace triptych::links {
namespace {

using Clock = std::chrono::steady_clock;

/// What is left to solve: drawn cells are blocked, and each pair's ends move to the tips of its paths.
solver::Board boardLeftBy(const Puzzle& puzzle, const std::vector<Path>& paths) {
    const Answer links = answerFrom(puzzle.size, paths);
    const Scorecard drawn = scoreAnswer(puzzle, links);
    std::vector<std::array<Cell, 2>> tips;
    for (std::size_t pair = 0; pair < puzzle.pairs.size(); ++pair) {
        if (drawn.paths[pair].empty()) {
            const auto tip = [&](int end) {
                const Path& piece = drawn.pieces[pair][end];
                return piece.empty() ? puzzle.pairs[pair].ends[end] : piece.back();
            };
            tips.push_back({tip(0), tip(1)});
        }
    }
    std::vector<Cell> blocked = puzzle.obstacles.blockedCells();
    for (const Path& path : paths) {
        blocked.insert(blocked.end(), path.begin(), path.end());
    }
    return {puzzle.size, tips, blocked, puzzle.obstacles.walls()};
}

Completion completeKeeping(const Puzzle& puzzle, const std::vector<Path>& drawn, const std::vector<int>& kept,
                           Clock::time_point deadline, const std::stop_token& stop) {
    std::vector<Path> paths(kept.size());
    std::ranges::transform(kept, paths.begin(), [&](int index) { return drawn[index]; });
    const solver::Board board = boardLeftBy(puzzle, paths);
    const solver::Standing standing = solver::race(board, {.deadline = deadline, .stop = stop});
    if (standing.outcome != Outcome::Solved) {
        return {standing.outcome, {}, {}};
    }
    std::ranges::copy(board.pathsOf(standing.routes), std::back_inserter(paths));
    Scorecard whole = scoreAnswer(puzzle, answerFrom(puzzle.size, paths));
    return whole.isFull() ? Completion{Outcome::Solved, std::move(whole.paths), {}} : Completion{};
}

} // namespace

Completion complete(const Puzzle& puzzle, const std::vector<Path>& drawn, const CompletionOptions& options) {
    const Clock::time_point deadline = solver::deadlineAfter(options.timeLimit);
    std::vector<int> suspects(drawn.size());
    std::iota(suspects.begin(), suspects.end(), 0);
    std::erase_if(suspects, [&](int index) { return drawn[index].size() < 2; });
    Completion completion = completeKeeping(puzzle, drawn, suspects, deadline, options.stop);
    if (completion.outcome != Outcome::Impossible) {
        return completion;
    }

    // Each trial gets a part of the time that is left, so that one hard trial does not starve the rest.
    const auto hasTime = [&] { return Clock::now() < deadline && !options.stop.stop_requested(); };
    const auto isRefuted = [&](const std::vector<int>& kept) {
        const Clock::time_point now = Clock::now();
        return hasTime() &&
               completeKeeping(puzzle, drawn, kept, now + (deadline - now) / 6, options.stop).outcome ==
                   Outcome::Impossible;
    };
    if (suspects.empty() || isRefuted({})) {
        return completion;
    }
    if (const auto culprit = std::ranges::find_if(suspects, [&](int index) { return isRefuted({index}); });
        culprit != suspects.end()) {
        completion.mustChange = {*culprit};
        return completion;
    }
    completion.mustChange = suspects;
    for (const int suspect : suspects) {
        std::vector<int> others = completion.mustChange;
        std::erase(others, suspect);
        if (others.size() > 1 && isRefuted(others)) {
            completion.mustChange = std::move(others);
        }
    }
    return completion;
}

} // namespace triptych::links
