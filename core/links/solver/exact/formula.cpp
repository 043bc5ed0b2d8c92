#include "core/links/solver/exact/formula.h"

#include <cadical.hpp>

#include <algorithm>
#include <bit>
#include <exception>
#include <utility>

namespace triptych::links::solver {
namespace {

/// The variable that is always false. It stands for every link that cannot be.
constexpr int noLink = 1;
constexpr int satisfiable = 10;
constexpr int unsatisfiable = 20;
constexpr int maxClauses = 200'000;
constexpr Work workPerInterruptCheck = 3000;
constexpr Work workPerConflict = 25'000;
constexpr Work workPerLearnedLiteral = 300;
constexpr Work workPerClause = 400;

int colourBits(const Board& board) {
    return std::bit_width(static_cast<unsigned>(std::max(board.pairCount() - 1, 0)));
}

/// CaDiCaL calls these at points that depend only on its search, so the calls also measure its work.
class Gauge final : public CaDiCaL::Terminator, public CaDiCaL::Learner {
public:
    Gauge(CaDiCaL::Solver& solver, const Formula::Meter& meter) : m_solver(solver), m_meter(meter) {}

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
    const Formula::Meter& m_meter;
};

} // namespace

bool Formula::fits(const Board& board) {
    return board.area() * (13 + 4 * colourBits(board)) <= maxClauses;
}

Formula::Formula(const Board& board, const std::vector<Site>& optional)
    : m_board(board),
      m_solver(new CaDiCaL::Solver),
      m_linkVariables(board.siteCount(), {noLink, noLink}),
      m_variables(noLink),
      m_links(board.siteCount()) {
    m_solver->set("quiet", 1);
    m_solver->set("stabilizeonly", 1);
    m_solver->add(-noLink);
    m_solver->add(0);
    for (const Site site : board.openSites()) {
        for (const int direction : {rightward, downward}) {
            if (board.canLink(site, direction)) {
                m_linkVariables[site][direction - rightward] = ++m_variables;
            }
        }
    }
    for (const Site site : board.openSites()) {
        addDegree(site, std::ranges::find(optional, site) != optional.end());
        const auto [top, left, right, bottom] = blockVariables(site);
        addClause({-top, -left, -right, -bottom});
    }
    addColours();
}

/// When an allocation fails inside CaDiCaL, freeing it can abort. So it is leaked if an exception is under
/// way.
void Formula::Disposer::operator()(CaDiCaL::Solver* solver) const {
    if (std::uncaught_exceptions() == 0) {
        delete solver;
    }
}

int Formula::linkVariable(Site site, int direction) const {
    if (direction == rightward || direction == downward) {
        return m_linkVariables[site][direction - rightward];
    }
    return linkVariable(m_board.next(site, direction), reversed(direction));
}

std::array<int, directions> Formula::blockVariables(Site site) const {
    return {linkVariable(site, rightward), linkVariable(site, downward),
            linkVariable(m_board.next(site, rightward), downward),
            linkVariable(m_board.next(site, downward), rightward)};
}

void Formula::addClause(std::initializer_list<int> literals) {
    if (std::ranges::find(literals, -noLink) != literals.end()) {
        return;
    }
    for (const int literal : literals) {
        m_solver->add(literal);
    }
    m_solver->add(0);
    m_unbilledWork += workPerClause;
}

void Formula::addDegree(Site site, bool isOptional) {
    const auto link = [&](int direction) { return linkVariable(site, direction % directions); };
    if (m_board.isEnd(site)) {
        addClause({link(0), link(1), link(2), link(3)});
        for (int first = 0; first < directions; ++first) {
            for (int second = 0; second < first; ++second) {
                addClause({-link(first), -link(second)});
            }
        }
        return;
    }
    // Exactly two of four: among any three, one is a link and one is not.
    for (int first = 0; first < directions; ++first) {
        addClause({link(first), link(first + 1), link(first + 2), isOptional ? -link(first + 3) : noLink});
        addClause({-link(first), -link(first + 1), -link(first + 2)});
    }
}

void Formula::addColours() {
    std::vector<int> variableAt(m_board.siteCount());
    for (int bit = 0; bit < colourBits(m_board); ++bit) {
        for (const Site site : m_board.openSites()) {
            const int here = variableAt[site] = ++m_variables;
            if (m_board.isEnd(site)) {
                addClause({(m_board.at(site) >> bit) % 2 == 1 ? here : -here});
            }
            for (const int direction : {reversed(rightward), reversed(downward)}) {
                const int there = variableAt[m_board.next(site, direction)];
                addClause({-linkVariable(site, direction), -here, there});
                addClause({-linkVariable(site, direction), here, -there});
            }
        }
    }
}

void Formula::assumeTaut() {
    for (const Site site : m_board.openSites()) {
        const std::array<int, directions> block = blockVariables(site);
        if (!m_board.isOpenBlock(site, rightward, downward)) {
            continue;
        }
        m_assumptions.push_back({++m_variables, site});
        for (int first = 0; first < directions; ++first) {
            addClause({-m_variables, -block[first], -block[turned(first)], -block[turned(first, 2)]});
        }
    }
}

void Formula::prefer(const Links& links) {
    for (const Site site : m_board.openSites()) {
        for (const int direction : {rightward, downward}) {
            const int variable = linkVariable(site, direction);
            m_solver->phase((links[site] & bitOf(direction)) != 0 ? variable : -variable);
        }
    }
}

void Formula::require(Site site, int direction) {
    addClause({linkVariable(site, direction)});
}

void Formula::exclude(const Links& cover) {
    for (const Site site : m_board.openSites()) {
        for (const int direction : {rightward, downward}) {
            if ((cover[site] & bitOf(direction)) != 0) {
                m_solver->add(-linkVariable(site, direction));
            }
        }
    }
    m_solver->add(0);
}

Formula::Verdict Formula::solve(int conflicts, const Meter& meter) {
    if (!meter(std::exchange(m_unbilledWork, 0) + 20 * m_variables)) {
        return Verdict::Undecided;
    }
    for (const auto& [selector, site] : m_assumptions) {
        m_solver->assume(selector);
    }
    m_solver->limit("conflicts", conflicts);
    const int status = Gauge(*m_solver, meter).solve();
    if (status == satisfiable) {
        return readModel();
    }
    return status == unsatisfiable ? relax() : Verdict::Undecided;
}

Formula::Verdict Formula::readModel() {
    std::ranges::fill(m_links, 0);
    for (const Site site : m_board.openSites()) {
        for (const int direction : {rightward, downward}) {
            if (m_solver->val(linkVariable(site, direction)) > 0) {
                m_board.toggle(m_links, site, direction);
            }
        }
    }
    Links stray = m_links;
    const auto erase = [&](const Route& route) {
        for (const Site site : route) {
            stray[site] = 0;
        }
    };
    std::ranges::for_each(m_board.routesOf(m_links), erase);
    Verdict verdict = Verdict::Covered;
    for (const Site site : m_board.openSites()) {
        if (stray[site] == 0) {
            continue;
        }
        const Route loop = m_board.follow(m_links, site);
        erase(loop);
        for (std::size_t step = 0; step < loop.size(); ++step) {
            m_solver->add(
                -linkVariable(loop[step], m_board.directionTo(loop[step], loop[(step + 1) % loop.size()])));
        }
        m_solver->add(0);
        verdict = Verdict::Looped;
    }
    return verdict;
}

/// Replaces the assumptions that the refutation used by a weaker one: that all but one of them hold.
/// If it used none, it holds outright.
Formula::Verdict Formula::relax() {
    const auto failed = [this](const Assumption& assumption) {
        return m_solver->failed(assumption.selector);
    };
    std::vector<Assumption> core;
    std::ranges::copy_if(m_assumptions, std::back_inserter(core), failed);
    std::erase_if(m_assumptions, failed);
    if (core.empty()) {
        return Verdict::Refuted;
    }

    m_relaxedSite = core.front().site;
    if (core.size() > 1) {
        const int selector = ++m_variables;
        int someBroken = noLink;
        for (const Assumption& assumption : core) {
            addClause({-selector, -someBroken, assumption.selector});
            addClause({-someBroken, ++m_variables});
            someBroken = m_variables;
            addClause({assumption.selector, someBroken});
        }
        m_assumptions.push_back({selector, m_relaxedSite});
    }
    return Verdict::Relaxed;
}

} // namespace triptych::links::solver
