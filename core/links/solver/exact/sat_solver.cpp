#include "core/links/solver/exact/sat_solver.h"

#include <cadical.hpp>

#include <algorithm>
#include <exception>
#include <utility>

namespace triptych::links::solver {
namespace {

constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;
constexpr Work workPerSolver = 50'000;
constexpr Work workPerClause = 400;
constexpr Work workPerVariable = 20;
constexpr Work workPerInterruptCheck = 3000;
constexpr Work workPerConflict = 25'000;
constexpr Work workPerLearnedLiteral = 300;

/// CaDiCaL calls these at points that depend only on its search, so the calls also measure its work.
class Gauge final : public CaDiCaL::Terminator, public CaDiCaL::Learner {
public:
    Gauge(CaDiCaL::Solver& solver, const SatSolver::Meter& meter) : m_solver(solver), m_meter(meter) {}

    /// Not a destructor's job: CaDiCaL aborts if it is disconnected after an exception.
    [[nodiscard]] int solve() {
        m_solver.connect_terminator(this);
        m_solver.connect_learner(this);
        const int status = m_solver.solve();
        m_solver.disconnect_terminator();
        m_solver.disconnect_learner();
        return status;
    }

    bool terminate() override { return !m_meter(workPerInterruptCheck); }
    bool learning(int size) override {
        if (!m_meter(workPerConflict + workPerLearnedLiteral * size)) {
            m_solver.terminate();
        }
        return false;
    }
    void learn(int /*literal*/) override {}

private:
    CaDiCaL::Solver& m_solver;
    const SatSolver::Meter& m_meter;
};

} // namespace

SatSolver::SatSolver() : m_solver(new CaDiCaL::Solver), m_unbilledWork(workPerSolver) {
    m_solver->set("quiet", 1);
    m_solver->set("stabilizeonly", 1);
    m_solver->add(-falsehood);
    m_solver->add(0);
}

/// When an allocation fails inside CaDiCaL, freeing it can abort. So it is leaked if an exception is under
/// way.
void SatSolver::Disposer::operator()(CaDiCaL::Solver* solver) const {
    if (std::uncaught_exceptions() == 0) {
        delete solver;
    }
}

void SatSolver::addClause(std::span<const int> literals) {
    if (std::ranges::find(literals, -falsehood) != literals.end()) {
        return;
    }
    for (const int literal : literals) {
        m_solver->add(literal);
    }
    m_solver->add(0);
    m_unbilledWork += workPerClause;
}

void SatSolver::prefer(int literal) {
    m_solver->phase(literal);
}

SatSolver::Result SatSolver::solve(std::span<const int> assumptions, int conflicts, const Meter& meter) {
    if (!meter(std::exchange(m_unbilledWork, 0) + workPerVariable * m_variables)) {
        return Result::Undecided;
    }
    for (const int assumption : assumptions) {
        m_solver->assume(assumption);
    }
    m_solver->limit("conflicts", conflicts);
    const int status = Gauge(*m_solver, meter).solve();
    if (status == satisfiable) {
        return Result::Satisfied;
    }
    return status == unsatisfiable ? Result::Refuted : Result::Undecided;
}

bool SatSolver::isTrue(int variable) const {
    return m_solver->val(variable) > 0;
}

bool SatSolver::wasNeeded(int assumption) const {
    return m_solver->failed(assumption);
}

} // namespace triptych::links::solver
