#include "core/knights/trace/sum_trace.h"

namespace triptych::knights {

SumTrace::SumTrace(Position position, HeatMap finished)
    : m_position(std::move(position)), m_finished(std::move(finished)) {}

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

} // namespace triptych::knights
