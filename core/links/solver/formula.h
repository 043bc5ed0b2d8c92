#pragma once

#include "core/links/solver/search.h"

#include <functional>
#include <initializer_list>
#include <memory>
#include <vector>

namespace CaDiCaL {
class Solver;
}

namespace triptych::links::solver {

/// The full covers of a board, as clauses: a variable a link, and each cell's colour in binary.
/// Loops are forbidden only as they turn up.
class Formula {
public:
    enum class Verdict {
        Undecided,
        Covered, ///< `links()` is a full cover.
        Looped,  ///< `links()` has loops, which are now forbidden.
        Relaxed, ///< Some U-turns, one of them at `relaxedSite()`, are now allowed.
        Refuted, ///< There is no full cover.
    };

    /// Counts work, and gives false to interrupt.
    using Meter = std::function<bool(Work)>;

    /// Whether it can be built, interrupted and freed in about a tenth of a second.
    [[nodiscard]] static bool fits(const Board& board);

    explicit Formula(const Board& board);
    Formula(const Formula&) = delete;
    Formula& operator=(const Formula&) = delete;
    ~Formula();

    /// Assumes that no path makes a U-turn, until that proves impossible, place by place.
    void assumeTaut();
    /// Where the search has a free choice, it tries these links first.
    void prefer(const Links& links);
    [[nodiscard]] Verdict solve(int conflicts, const Meter& meter);

    [[nodiscard]] const Links& links() const { return m_links; }
    [[nodiscard]] Site relaxedSite() const { return m_relaxedSite; }

private:
    [[nodiscard]] int linkVariable(Site site, int direction) const;
    [[nodiscard]] std::array<int, directions> blockVariables(Site site) const;
    void addClause(std::initializer_list<int> literals);
    void addDegree(Site site);
    void addColours();
    [[nodiscard]] Verdict readModel();
    [[nodiscard]] Verdict relax();

    const Board& m_board;
    std::unique_ptr<CaDiCaL::Solver> m_solver;
    /// By site, for the links to the right and down.
    std::vector<std::array<int, 2>> m_linkVariables;
    int m_variables;
    /// A selector variable, and the top left site of the block in which it forbids U-turns.
    std::vector<std::pair<int, Site>> m_assumptions;
    Links m_links;
    Site m_relaxedSite = 0;
    Work m_unbilledWork = 0;
};

} // namespace triptych::links::solver
