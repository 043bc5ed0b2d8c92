#include "core/links/solver/schedule.h"

#include "core/links/solver/exhaustive.h"
#include "core/links/solver/route_and_fill.h"
#include "core/links/solver/sat_search.h"
#include "core/links/solver/sweep.h"

namespace triptych::links::solver {

std::vector<Entrant> scheduleOf(Lane& lane, int laneNumber) {
    std::vector<Entrant> entrants;
    if (laneNumber == 0) {
        entrants.push_back({makeRouteAndFill(lane)});
        return entrants;
    }
    entrants.push_back({.search = makeSweep(lane), .findsOnlyFullCovers = true});
    entrants.push_back({.search = makeSatSearch(lane),
                        .handicap = 2,
                        .due = 20 * millisecondOfWork,
                        .findsOnlyFullCovers = true});
    entrants.push_back({.search = makeExhaustive(lane), .due = millisecondOfWork});
    return entrants;
}

} // namespace triptych::links::solver
