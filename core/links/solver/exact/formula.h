#pragma once

#include "core/links/solver/exact/sat_solver.h"

#include <array>
#include <initializer_list>
#include <vector>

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

    using Meter = SatSolver::Meter;

    /// Whether it can be built, interrupted and freed in about a tenth of a second.
    [[nodiscard]] static bool fits(const Board& board);

    /// The `optional` cells need not be covered.
    explicit Formula(const Board& board, const std::vector<Site>& optional = {});
    /// Only the window is covered, and links may lead out of it to anything. Every full cover satisfies this.
    Formula(const Board& board, Window window);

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
    /// A variable that switches clauses on, and a place that they concern.
    struct Assumption {
        int selector;
        Site site;
    };

    [[nodiscard]] int linkVariable(Site site, int direction) const;
    [[nodiscard]] std::array<int, directions> blockVariables(Site site) const;
    void addClause(std::initializer_list<int> literals) { m_solver.addClause(literals); }
    void encode(const std::vector<Site>& optional);
    void addDegree(Site site, bool isOptional);
    void addColours();
    [[nodiscard]] Verdict readModel();
    [[nodiscard]] Verdict relax();

    const Board& m_board;
    /// The sites to cover, in reading order.
    std::vector<Site> m_sites;
    SatSolver m_solver;
    /// By site, for the links to the right and down.
    std::vector<std::array<int, 2>> m_linkVariables;
    std::vector<Assumption> m_assumptions;
    Links m_links;
    Site m_relaxedSite = 0;
};

} // namespace triptych::links::solver
