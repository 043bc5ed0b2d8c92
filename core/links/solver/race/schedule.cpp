#include "core/links/solver/race/schedule.h"

#include "core/links/solver/bands/band_packing.h"
#include "core/links/solver/bands/band_search.h"
#include "core/links/solver/exact/exhaustive.h"
#include "core/links/solver/exact/sat_search.h"
#include "core/links/solver/exact/sweep.h"
#include "core/links/solver/proofs/cut_search.h"
#include "core/links/solver/proofs/tangle_search.h"
#include "core/links/solver/proofs/window_search.h"
#include "core/links/solver/routing/packing.h"
#include "core/links/solver/routing/route_and_fill.h"

#include <algorithm>

namespace triptych::links::solver {
namespace {

constexpr Work ms = millisecondOfWork;

/// The cell router soon has an answer of some kind, and easy boards need no more.
std::vector<Entrant> routingLane() {
    std::vector<Entrant> entrants;
    entrants.push_back({makeRouteAndFill, Period::UntilRefuted, 6, sweepTurn, 5 * ms, 40});
    entrants.push_back({makeBandSearch, Period::UntilRefuted, 1, 2 * ms});
    entrants.push_back({makeRouteAndFill, Period::OnceRefuted, 6, sweepTurn});
    entrants.push_back({makeBandPacking, Period::OnceRefuted, 1, 2 * ms});
    return entrants;
}

/// Nothing else starts, in either lane, until the sweep has had the turn that settles most published boards.
std::vector<Entrant> exactLane(int area) {
    std::vector<Entrant> entrants;
    entrants.push_back({makeSweep, Period::UntilRefuted, 1, 0, 30 * ms, 12});
    const Work delay = sweepTurn + area * ms / 80;
    entrants.push_back({makeBandSearch, Period::UntilRefuted, 1, delay, 500 * ms, 3});

    // Proofs that have a place to show come before SAT's, which has none.
    const int proofHandicap = std::min(1 + area / 60, 6);
    entrants.push_back({makeCutSearch, Period::UntilJoined, proofHandicap, 2 * delay});
    entrants.push_back({makeTangleSearch, Period::UntilJoined, proofHandicap, 2 * delay});
    entrants.push_back({makeWindowSearch, Period::Always, 2 * proofHandicap, 2 * delay});

    // SAT seldom wins on a large board, and building its formula cannot be interrupted.
    const int tautHandicap = 1 + area / 200;
    const int plainHandicap = 1 + area / 40;
    entrants.push_back({[](Lane& lane) { return makeSatSearch(lane, SatStyle::TautFirst); },
                        Period::UntilRefuted, tautHandicap, (2 + tautHandicap) * delay});
    entrants.push_back({[](Lane& lane) { return makeSatSearch(lane, SatStyle::Plain); }, Period::UntilRefuted,
                        plainHandicap, (2 + plainHandicap) * delay});

    entrants.push_back(
        {makeJoiningSweep, Period::UntilJoined, proofHandicap, 4 * delay, 20 * ms, plainHandicap});

    // Should time run out, this leaves a better answer than the cell router's.
    entrants.push_back({makeBandPacking, Period::UntilEither, 12, delay + 100 * ms});

    entrants.push_back({makeExhaustive, Period::OnceRefuted, 1, sweepTurn});
    entrants.push_back({makeRouteAndFill, Period::OnceRefuted, 2, sweepTurn});
    entrants.push_back({makePacking, Period::OnceRefuted, 2, sweepTurn});
    entrants.push_back({makeBandPacking, Period::OnceRefuted, 2, delay});
    return entrants;
}

} // namespace

bool Entrant::runs(bool isRefuted, bool isJoined) const {
    switch (period) {
    case Period::Always:
        break;
    case Period::UntilRefuted:
        return !isRefuted;
    case Period::OnceRefuted:
        return isRefuted;
    case Period::UntilJoined:
        return !isJoined;
    case Period::UntilEither:
        return !isRefuted && !isJoined;
    }
    return true;
}

Work Entrant::due() const {
    const Work pastPrime = std::max<Work>(used - prime.value_or(used), 0);
    return start + (used - pastPrime) * handicap + pastPrime * lateHandicap;
}

std::vector<Entrant> scheduleOf(const Board& board, int laneNumber) {
    return laneNumber == 0 ? routingLane() : exactLane(board.area());
}

} // namespace triptych::links::solver
