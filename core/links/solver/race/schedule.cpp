#include "core/links/solver/race/schedule.h"

#include "core/links/solver/bands/band_search.h"
#include "core/links/solver/exact/exhaustive.h"
#include "core/links/solver/routing/packing.h"
#include "core/links/solver/routing/route_and_fill.h"
#include "core/links/solver/exact/sat_search.h"
#include "core/links/solver/exact/sweep.h"

namespace triptych::links::solver {
namespace {

/// SAT seldom wins on boards much larger than these, so its share falls with the area.
constexpr int tautSatArea = 1000;
constexpr int plainSatArea = 100;
/// Building a formula cannot be interrupted, so it waits until the board has proved worth it.
constexpr Work satDelayPerCell = millisecondOfWork / 40;

} // namespace

std::vector<Entrant> scheduleOf(Lane& lane, int laneNumber) {
    const bool hasBands = suitsBands(lane.board(), lane.survey());
    std::vector<Entrant> entrants;
    if (laneNumber == 0) {
        // The cell router starts: it soon has an answer of some kind, and easy boards need no more.
        entrants.push_back({.search = makeRouteAndFill(lane), .handicap = 6});
        if (hasBands) {
            entrants.push_back({.search = makeBandSearch(lane), .due = 2 * millisecondOfWork});
        }
        return entrants;
    }
    const int area = lane.board().area();
    const auto addSat = [&](SatStyle style, int handicap) {
        entrants.push_back(
            {makeSatSearch(lane, style), Period::UntilRefuted, handicap, area * satDelayPerCell * handicap});
    };
    entrants.push_back({makeSweep(lane), Period::UntilRefuted});
    addSat(SatStyle::TautFirst, 1 + area / tautSatArea);
    addSat(SatStyle::Plain, 1 + area / plainSatArea);
    if (hasBands) {
        entrants.push_back({makeBandSearch(lane), Period::UntilRefuted, 2, area * satDelayPerCell / 2});
    }
    entrants.push_back({makeExhaustive(lane), Period::OnceRefuted});
    entrants.push_back({makeRouteAndFill(lane), Period::OnceRefuted});
    entrants.push_back({makePacking(lane), Period::OnceRefuted});
    return entrants;
}

} // namespace triptych::links::solver
