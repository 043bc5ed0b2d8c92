#pragma once

#include "core/links/solver/exact/shapes.h"
#include "core/links/solver/race/search.h"
#include "core/links/solver/replay/recorder.h"

#include <vector>

namespace triptych::links::solver {

/// Decides the cells in a given order, depth first. It can be paused, and goes on after a cover to the next.
class Backtracker {
public:
    enum class Status { Paused, Covered, Exhausted };

    Backtracker(Shapes shapes, std::vector<Site> order, Recorder recorder);

    /// Searches until `work()` reaches `limit`.
    [[nodiscard]] Status runUntil(Work limit);

    [[nodiscard]] Work work() const;
    [[nodiscard]] Links links() const { return m_shapes.links(); }
    [[nodiscard]] const Recorder& recorder() const { return m_recorder; }

private:
    struct Choice {
        std::size_t position;
        std::size_t mark;
        ShapeSet shape;
    };

    void note(ReplayEventKind kind);

    Shapes m_shapes;
    std::vector<Site> m_order;
    Recorder m_recorder;
    std::vector<Choice> m_choices;
    std::size_t m_position = 0;
    bool m_mustBacktrack;
};

} // namespace triptych::links::solver
