#include "core/knights/trace/search_trace.h"

#include "core/knights/position.h"

namespace triptych::knights {

SearchTrace::SearchTrace(GridSize size, Cell start) : m_visits{{start, 0}}, m_states(1) {
    std::vector<bool> seen(size.area());
    seen[size.indexOf(start)] = true;
    for (int taken = 1; taken <= std::ssize(m_visits); ++taken) {
        const Visit visit = m_visits[taken - 1];
        if (visit.distance == std::ssize(m_waveStarts)) {
            m_waveStarts.push_back(length());
        }
        m_states.push_back({taken, static_cast<int>(m_visits.size())});
        for (const Cell jump : jumps) {
            if (const Cell to = visit.square + jump; size.contains(to) && !seen[size.indexOf(to)]) {
                seen[size.indexOf(to)] = true;
                m_visits.push_back({to, visit.distance + 1});
            }
        }
        if (std::ssize(m_visits) > m_states.back().found) {
            m_states.push_back({taken, static_cast<int>(m_visits.size())});
        }
    }
    m_states.push_back(m_states.back());
}

} // namespace triptych::knights
