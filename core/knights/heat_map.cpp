#include "core/knights/heat_map.h"

namespace triptych::knights {
namespace {

/// The moves that bringing the king to each square adds to the knights' own.
DistanceTable kingCosts(const Position& position, Riding riding, const std::stop_token& stop) {
    DistanceTable costs = stepsFrom(position.size, position.king);
    if (riding == Riding::Forbidden) {
        return costs;
    }
    const DistanceTable toPickups = stepsToPickups(position, riding);
    for (const Cell knight : position.knights) {
        if (stop.stop_requested()) {
            break;
        }
        const DistanceTable alone = jumpsFrom(position.size, knight);
        DistanceTable carrying = alone;
        carrying.add(toPickups);
        carrying.spreadByJumps();
        costs.lowerToDifference(carrying, alone);
    }
    return costs;
}

bool ridesForNothing(const Position& position, Riding riding) {
    return position.carrier || (riding != Riding::Forbidden &&
                                std::ranges::find(position.knights, position.king) != position.knights.end());
}

} // namespace

std::vector<Cell> HeatMap::bestSquares() const {
    const int least = std::ranges::min(moves);
    std::vector<Cell> squares;
    for (int index = 0; index < size.area() && least != noTotal; ++index) {
        if (moves[index] == least) {
            squares.push_back(size.cellAt(index));
        }
    }
    return squares;
}

std::optional<HeatMap> heatMapOf(const Position& position, Riding riding, const std::stop_token& stop) {
    std::optional<Totals> totals = totalJumps(position.size, position.knights, stop);
    if (totals && !ridesForNothing(position, riding)) {
        const DistanceTable costs = kingCosts(position, riding, stop);
        for (int index = 0; index < position.size.area(); ++index) {
            if (int& total = (*totals)[index]; total != noTotal) {
                total += costs[position.size.cellAt(index)];
            }
        }
    }
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    return HeatMap{position.size, std::move(*totals)};
}

} // namespace triptych::knights
