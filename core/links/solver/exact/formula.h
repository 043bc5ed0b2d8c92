#pragma once

#include "core/links/solver/race/search.h"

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
        Relaxed, ///< One more U-turn is now allowed, for instance at `relaxedSite()`.
        Refuted, ///< There is no full cover.
    };

    /// Counts work, and gives false to interrupt.
    using Meter = std::function<bool(Work)>;

    /// Whether it can be built, interrupted and freed in about a tenth of a second.
    [[nodiscard]] static bool fits(const Board& board);

    /// The `optional` cells need not be covered.
    explicit Formula(const Board& board, const std::vector<Site>& optional = {});

    /// Assumes that no path makes a U-turn, and then allows them one by one as that proves impossible.
    void assumeTaut();
    /// Where the search has a free choice, it tries these links first.
    void prefer(const Links& links);
    /// Keeps only the covers that have this link.
    void require(Site site, int direction);
    /// Rules out this one cover.
    void exclude(const Links& cover);
    /// Gives up after so many conflicts, unless that number is negative.
    [[nodiscard]] Verdict solve(int conflicts, const Meter& meter);

    [[nodiscard]] const Links& links() const { return m_links; }
    [[nodiscard]] Site relaxedSite() const { return m_relaxedSite; }

private:
    struct Disposer {
        void operator()(CaDiCaL::Solver* solver) const;
    };

    /// A variable that switches clauses on, and a place that they concern.
    struct Assumption {
        int selector;
        Site site;
    };

    [[nodiscard]] int linkVariable(Site site, int direction) const;
    [[nodiscard]] std::array<int, directions> blockVariables(Site site) const;
    void addClause(std::initializer_list<int> literals);
    void addDegree(Site site, bool isOptional);
    void addColours();
    [[nodiscard]] Verdict readModel();
    [[nodiscard]] Verdict relax();

    const Board& m_board;
    std::unique_ptr<CaDiCaL::Solver, Disposer> m_solver;
    /// By site, for the links to the right and down.
    std::vector<std::array<int, 2>> m_linkVariables;
    int m_variables;
    std::vector<Assumption> m_assumptions;
    Links m_links;
    Site m_relaxedSite = 0;
    Work m_unbilledWork = 0;
};

} // namespace triptych::links::solver
