#pragma once

#include "core/links/solver/race/search.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace triptych::links::solver {

/// The best that is known.
struct Standing {
    Routes routes;
    Method method = Method::None;
    std::vector<Replay::Frame> frames{};
    std::optional<Proof> proof{};
    bool provedBest = false;
    Outcome outcome = Outcome::OutOfTime;
};

enum class Aim {
    FullCover,  ///< Stop at a full cover, or at a proof that there is none.
    GoodAnswer, ///< After such a proof, go on while the partial answer keeps improving.
    BestAnswer, ///< Go on until the answer is proved the best.
};

struct RaceOptions {
    Aim aim = Aim::FullCover;
    std::chrono::steady_clock::time_point deadline{};
    std::stop_token stop{};
    std::uint64_t seed = 0;
    bool record = false;
    bool singleThreaded = false;
    /// What an earlier race found.
    std::optional<Standing> start{};
    /// If set, routes count only when it passes them.
    std::function<bool(const Routes&)> isLegal{};
    std::function<void(const Standing&)> onImproved{};
    /// For each lane. Unlike the deadline, it ends the race at the same point on every machine.
    std::optional<Work> mostWork{};
};

/// Safe for limits too long for the clock to hold.
[[nodiscard]] std::chrono::steady_clock::time_point deadlineAfter(std::chrono::milliseconds limit);

/// Runs the methods in two lanes. Each lane counts its own work, and of two answers that end the race, the
/// one found with less work wins, whichever came first by the clock. So the result is repeatable, and the
/// same whether the lanes have a thread each or take turns on one.
[[nodiscard]] Standing race(const Board& board, const RaceOptions& options);

} // namespace triptych::links::solver
