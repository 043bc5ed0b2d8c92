#include "core/links/solver/race/schedule.h"

#include "core/links/solver/bands/band_search.h"
#include "core/links/solver/exact/exhaustive.h"
#include "core/links/solver/exact/sat_search.h"
#include "core/links/solver/exact/sweep.h"
#include "core/links/solver/routing/packing.h"
#include "core/links/solver/routing/route_and_fill.h"

namespace triptych::links::solver {
namespace {

/// SAT seldom wins on boards much larger than these, so its share falls with the area.
constexpr int tautSatArea = 1000;
constexpr int plainSatArea = 100;
/// Building a formula cannot be interrupted, so it waits until the board has proved worth it.
constexpr Work satDelayPerCell = millisecondOfWork / 40;

} // namespace

std::vector<Entrant> scheduleOf(const Board& board, int laneNumber) {
    const int area = board.area();
    std::vector<Entrant> entrants;
    // Nothing else starts until the sweep has had its first turn, which settles most published boards.
    const auto add = [&](decltype(Entrant::make) make, Period period, int handicap, Work delay) {
        entrants.push_back({make, period, handicap, sweepTurn + delay});
    };
    if (laneNumber == 0) {
        // The cell router soon has an answer of some kind, and easy boards need no more.
        add(makeRouteAndFill, Period::Always, 6, 0);
        add(makeBandSearch, Period::Always, 1, 2 * millisecondOfWork);
        return entrants;
    }
    entrants.push_back({makeSweep, Period::UntilRefuted});
    const auto addSat = [&](decltype(Entrant::make) make, int handicap) {
        add(make, Period::UntilRefuted, handicap, area * satDelayPerCell * handicap);
    };
    addSat([](Lane& lane) { return makeSatSearch(lane, SatStyle::TautFirst); }, 1 + area / tautSatArea);
    addSat([](Lane& lane) { return makeSatSearch(lane, SatStyle::Plain); }, 1 + area / plainSatArea);
    add(makeBandSearch, Period::UntilRefuted, 2, area * satDelayPerCell / 2);
    add(makeExhaustive, Period::OnceRefuted, 1, 0);
    add(makeRouteAndFill, Period::OnceRefuted, 1, 0);
    add(makePacking, Period::OnceRefuted, 1, 0);
    return entrants;
}

} // namespace triptych::links::solver
