#include "core/knights/trace/sum_trace.h"

namespace triptych::knights {

SumTrace::Phase SumTrace::phaseAt(int step) const {
    if (step == 0) {
        return Phase::Empty;
    }
    if (step <= knightCount()) {
        return Phase::Knight;
    }
    return step < length() ? Phase::King : Phase::Best;
}

HeatMap SumTrace::stateAt(int step) const {
    if (step > knightCount()) {
        return m_finished;
    }
    return {m_position.size, *totalJumps(m_position.size, std::span(m_position.knights).first(step))};
}

std::vector<SquareSum> sumsAt(const Position& position, Cell square, Riding riding) {
    const DistanceTable reach = jumpsFrom(position.size, square);
    const std::vector<int> lifts = rideCosts(position, square, riding);
    std::vector<SquareSum> sums{{.extra = walkingDistance(position.king, square)}};
    for (std::size_t knight = 0; knight < lifts.size(); ++knight) {
        const int alone = reach.reaches(position.knights[knight]) ? reach[position.knights[knight]] : noTotal;
        sums.push_back({alone, sumOf(alone, lifts[knight]), sumOf(sums.back().total, alone),
                        std::min(sums.back().extra, lifts[knight])});
    }
    return sums;
}

} // namespace triptych::knights
