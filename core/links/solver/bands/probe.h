#pragma once

#include "core/links/solver/bands/flaw_tally.h"
#include "core/links/solver/bands/layout.h"
#include "core/links/solver/exact/shapes.h"

#include <optional>

namespace triptych::links::solver {

/// Bands take no detour of themselves, so a pocket between ends may stay empty in every sketch. A probe
/// guesses that a stub leads through such a hole, and lays the bands again from its new tip.
class Probe {
public:
    Probe(Lane& lane, FlawTally& tally) : m_lane(lane), m_tally(tally) {}

    /// Starts from what is `certain`, unless the hole that it picks has no stub beside it.
    void begin(const Shapes& certain, const Flaws& nearMiss);
    [[nodiscard]] bool isRunning() const { return m_layout.has_value(); }
    void takeTurn(Recorder& recorder);

private:
    void guess(const Flaws& nearMiss);
    [[nodiscard]] bool leadStubThrough(Site hole);

    Lane& m_lane;
    FlawTally& m_tally;
    std::optional<Shapes> m_shapes;
    std::optional<Layout> m_layout;
    int m_guessesLeft = 0;
    int m_layouts = 0;
    Work m_workLeft = 0;
};

} // namespace triptych::links::solver
