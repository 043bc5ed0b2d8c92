#include "core/links/solver/schedule.h"

#include "core/links/solver/band_search.h"
#include "core/links/solver/exhaustive.h"
#include "core/links/solver/route_and_fill.h"
#include "core/links/solver/sat_search.h"
#include "core/links/solver/sweep.h"

namespace triptych::links::solver {
namespace {

/// SAT seldom wins on boards much larger than these, so its share falls with the area.
constexpr int tautSatArea = 1000;
constexpr int plainSatArea = 100;

} // namespace

std::vector<Entrant> scheduleOf(Lane& lane, int laneNumber) {
    const int area = lane.board().area();
    const bool hasBands = suitsBands(lane.board(), lane.survey());
    std::vector<Entrant> entrants;
    if (laneNumber == 0) {
        // The cell router has a head start: it soon has an answer of some kind, and easy boards need no more.
        entrants.push_back({.search = makeRouteAndFill(lane), .handicap = 6});
        if (hasBands) {
            entrants.push_back({.search = makeBandSearch(lane), .due = 2 * millisecondOfWork});
        }
        return entrants;
    }
    entrants.push_back({makeSweep(lane), Period::UntilRefuted});
    const Work satDelay = area * millisecondOfWork / 40;
    entrants.push_back(
        {makeSatSearch(lane, SatStyle::TautFirst), Period::UntilRefuted, 1 + area / tautSatArea, satDelay});
    entrants.push_back(
        {makeSatSearch(lane, SatStyle::Plain), Period::UntilRefuted, 1 + area / plainSatArea, satDelay});
    if (hasBands) {
        entrants.push_back({makeBandSearch(lane), Period::UntilRefuted, 2, 40 * millisecondOfWork});
    }
    entrants.push_back({makeExhaustive(lane), Period::OnceRefuted});
    entrants.push_back({makeRouteAndFill(lane), Period::OnceRefuted});
    return entrants;
}

} // namespace triptych::links::solver
