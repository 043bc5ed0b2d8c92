#include "core/links/solver/exact/backtracker.h"

#include <bit>

namespace triptych::links::solver {
namespace {

constexpr Work workPerChoice = 35;

} // namespace

Backtracker::Backtracker(Shapes shapes, std::vector<Site> order, Recorder recorder)
    : m_shapes(std::move(shapes)),
      m_order(std::move(order)),
      m_recorder(std::move(recorder)),
      m_mustBacktrack(!m_shapes.isViable()) {}

Work Backtracker::work() const {
    return m_shapes.effort() * workPerChoice;
}

Backtracker::Status Backtracker::runUntil(Work limit) {
    while (work() < limit) {
        if (m_mustBacktrack) {
            if (m_choices.empty()) {
                return Status::Exhausted;
            }
            const Choice choice = m_choices.back();
            m_choices.pop_back();
            m_shapes.undo(choice.mark);
            m_position = choice.position;
            note(ReplayEventKind::Backtracked);
            m_mustBacktrack = !m_shapes.narrow(m_order[m_position], ~choice.shape);
            continue;
        }
        while (m_position < m_order.size() && m_shapes.isDecided(m_order[m_position])) {
            ++m_position;
        }
        if (m_position == m_order.size()) {
            m_mustBacktrack = true;
            return Status::Covered;
        }
        const Site site = m_order[m_position];
        const ShapeSet shape = std::bit_floor(m_shapes.at(site));
        m_choices.push_back({m_position, m_shapes.mark(), shape});
        m_mustBacktrack = !m_shapes.narrow(site, shape);
        note(ReplayEventKind::Advanced);
    }
    return Status::Paused;
}

void Backtracker::note(ReplayEventKind kind) {
    if (m_recorder.isDue()) {
        m_recorder.add(kind, -1, m_order[m_position], m_recorder.strandsOf(links()));
    }
}

} // namespace triptych::links::solver
