#pragma once

#include "core/links/solver/race/search.h"

#include <functional>
#include <initializer_list>
#include <memory>
#include <span>

namespace CaDiCaL {
class Solver;
}

namespace triptych::links::solver {

/// CaDiCaL, with its work counted. Variables are positive numbers, and a minus sign negates one.
class SatSolver {
public:
    enum class Result { Undecided, Satisfied, Refuted };

    /// Counts work, and gives false to interrupt.
    using Meter = std::function<bool(Work)>;

    /// A variable that is always false.
    static constexpr int falsehood = 1;
    /// So many can be built, interrupted and freed in about a tenth of a second.
    static constexpr int maxClauses = 200'000;

    SatSolver();

    [[nodiscard]] int newVariable() { return ++m_variables; }
    void addClause(std::span<const int> literals);
    void addClause(std::initializer_list<int> literals) {
        addClause(std::span(literals.begin(), literals.end()));
    }
    /// Where the search has a free choice, it tries this first.
    void prefer(int literal);

    /// Gives up after so many conflicts, unless that number is negative.
    [[nodiscard]] Result solve(std::span<const int> assumptions, int conflicts, const Meter& meter);
    /// After `Satisfied`, and before anything is added.
    [[nodiscard]] bool isTrue(int variable) const;
    /// After `Refuted`, likewise: whether the refutation needed this assumption.
    [[nodiscard]] bool wasNeeded(int assumption) const;

private:
    struct Disposer {
        void operator()(CaDiCaL::Solver* solver) const;
    };

    std::unique_ptr<CaDiCaL::Solver, Disposer> m_solver;
    int m_variables = falsehood;
    Work m_unbilledWork;
};

} // namespace triptych::links::solver
