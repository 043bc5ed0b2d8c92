#include "core/knights/trace/search_trace.h"

#include "core/knights/position.h"

namespace triptych::knights {

SearchTrace::SearchTrace(GridSize size, Cell start)
    : m_size(size), m_visits{{start, 0}}, m_order(size.area()) {
    m_order[size.indexOf(start)] = 0;
    State state;
    m_lines.add({Action::Start, state});
    m_lines.endStep();
    while (state.taken < state.found) {
        const Visit visit = m_visits[state.taken];
        if (visit.distance == std::ssize(m_waveStarts)) {
            m_waveStarts.push_back(length());
        }
        m_lines.add({Action::Loop, state});
        ++state.taken;
        m_lines.add({Action::Take, state});
        const int take = m_lines.newest();
        int lastPush = take;
        for (const Cell jump : jumps) {
            const Cell to = visit.square + jump;
            if (!size.contains(to)) {
                continue;
            }
            m_lines.add({Action::Check, state, to});
            if (!m_order[size.indexOf(to)]) {
                m_lines.add({Action::Label, state, to});
                m_order[size.indexOf(to)] = state.found++;
                m_visits.push_back({to, visit.distance + 1});
                m_lines.add({Action::Push, state, to});
                lastPush = m_lines.newest();
            }
        }
        if (lastPush > take) {
            m_lines.endStepAt(take);
            m_lines.endStepAt(lastPush);
        } else {
            m_lines.endStep();
        }
    }
    m_lines.add({Action::Loop, state});
    m_lines.add({Action::Return, state});
    m_lines.endStep();
}

std::optional<int> SearchTrace::distanceOf(Cell square, const Line& line) const {
    const std::optional<int> order = m_order[m_size.indexOf(square)];
    const int labelled = line.state.found + (line.action == Action::Label ? 1 : 0);
    return order && *order < labelled ? std::optional(m_visits[*order].distance) : std::nullopt;
}

} // namespace triptych::knights
