#pragma once

#include "core/common/random.h"
#include "core/links/solver/board.h"
#include "core/links/solver/proofs/survey.h"
#include "core/links/solver/replay/recorder.h"
#include "core/links/solver/solver.h"

#include <cstdint>

namespace triptych::links::solver {

/// Effort that is counted, not timed. Methods weigh their steps so that a unit is about a nanosecond.
using Work = std::int64_t;

inline constexpr Work millisecondOfWork = 1'000'000;

/// What a method sees of the race that it runs in. A lane runs one method at a time.
class Lane {
public:
    virtual ~Lane() = default;

    [[nodiscard]] virtual const Board& board() const = 0;
    [[nodiscard]] virtual const Survey& survey() const = 0;
    [[nodiscard]] virtual Recorder newRecorder() const = 0;
    [[nodiscard]] virtual Random& random() = 0;

    /// Counts work. Gives false once the race is over, and the method must then return promptly.
    virtual bool spend(Work work) = 0;
    [[nodiscard]] virtual Work spent() const = 0;

    /// Whether it is proved that there is no full cover.
    [[nodiscard]] virtual bool isRefuted() const = 0;
    /// No answer joins more pairs, by what is proved so far.
    [[nodiscard]] virtual int pairBound() const = 0;
    /// Hands in legal routes, which need not beat the best so far.
    virtual void offer(const Routes& routes, Method method, const Recorder& recorder) = 0;
    virtual void proveNoFullCover(const Proof& proof) = 0;
    virtual void provePairBound(int pairs) = 0;
    virtual void proveMeritBound(int bound) = 0;
};

/// A method. It works in turns, and keeps its state between them.
class Search {
public:
    virtual ~Search() = default;

    /// Works for a short while. Gives false when it has nothing more to try.
    [[nodiscard]] virtual bool takeTurn() = 0;
};

} // namespace triptych::links::solver
