#pragma once

#include "core/links/solver/bands/annealer.h"
#include "core/links/solver/filling/filler.h"
#include "core/links/solver/race/search.h"

#include <array>
#include <vector>

namespace triptych::links::solver {

/// What kept a sketch from becoming a full cover.
struct Flaws {
    bool wasSpread = false;
    /// The holes that are left, or else a place where the bands are too crowded.
    std::vector<Site> places;
    /// What was offered, if it was spread.
    Routes routes{};

    [[nodiscard]] bool hasHoles() const { return wasSpread && !places.empty(); }
};

/// Rubber bands on a board where some paths are begun already. Each band runs between the tips of its pair's
/// two stubs, and the rest of the stubs is blocked.
class Layout {
public:
    /// The stubs are what `begun` links to the ends.
    Layout(Lane& lane, const Links& begun);
    Layout(const Layout&) = delete;
    Layout& operator=(const Layout&) = delete;
    ~Layout() = default;

    /// What the stubs leave of the board.
    [[nodiscard]] const Board& board() const { return m_board; }
    [[nodiscard]] Annealer& annealer() { return m_annealer; }
    /// Anneals for a short while. Gives true once the sketch is faultless.
    [[nodiscard]] bool anneal(Recorder& recorder);
    /// Spreads a faultless sketch over the cells, fills the holes, and offers the answer.
    [[nodiscard]] Flaws finish(const Recorder& recorder, Effort effort);

private:
    using Stubs = std::vector<std::array<Route, 2>>;

    [[nodiscard]] static Stubs stubsOf(const Board& board, const Links& begun);
    [[nodiscard]] static Board boardBeyond(const Board& board, const Stubs& stubs);
    [[nodiscard]] Routes withStubs(Routes routes) const;
    [[nodiscard]] bool bill();

    Lane& m_lane;
    Stubs m_stubs;
    Board m_board;
    Mesh m_mesh;
    Annealer m_annealer;
    Work m_billed = 0;
};

} // namespace triptych::links::solver
