#pragma once

#include "core/common/outcome.h"
#include "core/links/puzzle.h"
#include "core/links/solver/proof.h"

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

namespace triptych::links {

class Replay;

enum class Method {
    None,         ///< Nothing is joined yet.
    RouteAndFill, ///< Paths negotiate for cells, and then stretch over the holes.
    Packing,      ///< Where not all pairs can be joined: the most that fit, then stretched likewise.
    Sweep,        ///< Cell by cell along the diagonals, for boards whose paths never double back.
    Sat,          ///< The complete method.
    Exhaustive,   ///< Every set of paths, on a tiny board.
};

struct Solution {
    Outcome outcome = Outcome::OutOfTime;
    /// Always legal, and of the board's size.
    Answer answer;
    int pairsJoined = 0;
    int cellsCovered = 0;
    double score = 0.0;
    /// Present exactly when the outcome is `Impossible`.
    std::optional<Proof> proof;
    /// No answer scores more, so searching on is pointless.
    bool provedBest = false;
    /// What found the answer.
    Method method = Method::None;
    /// How it found it, if `SolveOptions::recordReplay` asked. Only the returned solution has one.
    std::shared_ptr<const Replay> replay;
    /// How many searches this solution has been through. Each takes other random choices.
    int searches = 0;
};

struct SolveOptions {
    std::chrono::milliseconds timeLimit = std::chrono::seconds(10);
    std::stop_token stop{};
    /// Told of each better answer, and of a proof. Called from the solver's threads, one call at a time.
    std::function<void(const Solution&)> onImproved{};
    /// To keep searching: an earlier result for the same puzzle. The new one is at least as good.
    std::optional<Solution> resumeFrom{};
    bool recordReplay = false;
    /// Uses the calling thread alone, for callers that solve many boards at once. The answer is the same.
    bool singleThreaded = false;
};

/// Finds a full cover, or else the best partial answer that it can. A board that is solved gets the same
/// answer on every run. Once there is a proof the outcome is `Impossible`, however the search ends.
/// Short of memory it goes on with fewer methods, and throws `std::bad_alloc` only if that is not enough.
[[nodiscard]] Solution solve(const Puzzle& puzzle, const SolveOptions& options = {});

} // namespace triptych::links
