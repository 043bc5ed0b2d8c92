#include "core/links/solver/exact/formula.h"

#include <algorithm>
#include <bit>
#include <iterator>

namespace triptych::links::solver {
namespace {

/// It stands for every link that cannot be.
constexpr int noLink = SatSolver::falsehood;

int colourBits(int colours) {
    return std::bit_width(static_cast<unsigned>(std::max(colours - 1, 0)));
}

std::vector<Site> openSitesIn(const Board& board, Window window) {
    std::vector<Site> sites;
    for (int row = window.first.row; row <= window.last.row; ++row) {
        for (int column = window.first.column; column <= window.last.column; ++column) {
            if (const Site site = board.siteOf({row, column}); !board.isBlocked(site)) {
                sites.push_back(site);
            }
        }
    }
    return sites;
}

} // namespace

bool Formula::fits(const Board& board) {
    return board.area() * (13 + 4 * colourBits(board.pairCount())) <= SatSolver::maxClauses;
}

Formula::Formula(const Board& board, const std::vector<Site>& optional)
    : m_board(board), m_sites(board.openSites()) {
    encode(optional);
}

Formula::Formula(const Board& board, Window window) : m_board(board), m_sites(openSitesIn(board, window)) {
    encode({});
}

void Formula::encode(const std::vector<Site>& optional) {
    m_linkVariables.assign(m_board.siteCount(), {noLink, noLink});
    m_links.resize(m_board.siteCount());
    for (const Site site : m_sites) {
        for (int direction = 0; direction < directions; ++direction) {
            if (m_board.canLink(site, direction) && linkVariable(site, direction) == noLink) {
                const bool isOnward = direction == rightward || direction == downward;
                m_linkVariables[isOnward ? site : m_board.next(site, direction)][direction % 2 == 1 ? 0 : 1] =
                    m_solver.newVariable();
            }
        }
    }
    for (const Site site : m_sites) {
        addDegree(site, std::ranges::find(optional, site) != optional.end());
        const auto [top, left, right, bottom] = blockVariables(site);
        addClause({-top, -left, -right, -bottom});
    }
    addColours();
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

/// Only the pairs that have an end among the sites are told apart.
void Formula::addColours() {
    std::vector<int> pairs;
    for (const Site site : m_sites) {
        if (m_board.isEnd(site)) {
            pairs.push_back(m_board.at(site));
        }
    }
    std::ranges::sort(pairs);
    pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    std::vector<int> variableAt(m_board.siteCount());
    for (int bit = 0; bit < colourBits(static_cast<int>(pairs.size())); ++bit) {
        for (const Site site : m_sites) {
            const int here = variableAt[site] = m_solver.newVariable();
            if (m_board.isEnd(site)) {
                const auto colour = std::ranges::lower_bound(pairs, m_board.at(site)) - pairs.begin();
                addClause({(colour >> bit) % 2 == 1 ? here : -here});
            }
            for (const int direction : {reversed(rightward), reversed(downward)}) {
                if (const int there = variableAt[m_board.next(site, direction)]; there != 0) {
                    addClause({-linkVariable(site, direction), -here, there});
                    addClause({-linkVariable(site, direction), here, -there});
                }
            }
        }
    }
}

void Formula::assumeTaut() {
    for (const Site site : m_sites) {
        const std::array<int, directions> block = blockVariables(site);
        if (!m_board.isOpenBlock(site, rightward, downward)) {
            continue;
        }
        const int selector = m_solver.newVariable();
        m_assumptions.push_back({selector, site});
        for (int first = 0; first < directions; ++first) {
            addClause({-selector, -block[first], -block[turned(first)], -block[turned(first, 2)]});
        }
    }
}

void Formula::prefer(const Links& links) {
    for (const Site site : m_sites) {
        for (const int direction : {rightward, downward}) {
            const int variable = linkVariable(site, direction);
            m_solver.prefer((links[site] & bitOf(direction)) != 0 ? variable : -variable);
        }
    }
}

void Formula::require(Site site, int direction) {
    addClause({linkVariable(site, direction)});
}

void Formula::exclude(const Links& cover) {
    std::vector<int> clause;
    for (const Site site : m_sites) {
        for (const int direction : {rightward, downward}) {
            if ((cover[site] & bitOf(direction)) != 0) {
                clause.push_back(-linkVariable(site, direction));
            }
        }
    }
    m_solver.addClause(clause);
}

Formula::Verdict Formula::solve(int conflicts, const Meter& meter) {
    std::vector<int> selectors(m_assumptions.size());
    std::ranges::transform(m_assumptions, selectors.begin(), &Assumption::selector);
    const SatSolver::Result result = m_solver.solve(selectors, conflicts, meter);
    if (result == SatSolver::Result::Satisfied) {
        return readModel();
    }
    return result == SatSolver::Result::Refuted ? relax() : Verdict::Undecided;
}

/// Links that lead out of a window are left out, so there a strand may stop at any cell.
Formula::Verdict Formula::readModel() {
    std::ranges::fill(m_links, 0);
    for (const Site site : m_sites) {
        for (const int direction : {rightward, downward}) {
            if (m_solver.isTrue(linkVariable(site, direction)) &&
                std::ranges::binary_search(m_sites, m_board.next(site, direction))) {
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
    for (const Site site : m_sites) {
        if (std::has_single_bit(stray[site])) {
            erase(m_board.follow(m_links, site));
        }
    }
    Verdict verdict = Verdict::Covered;
    for (const Site site : m_sites) {
        if (stray[site] == 0) {
            continue;
        }
        const Route loop = m_board.follow(m_links, site);
        erase(loop);
        std::vector<int> clause(loop.size());
        for (std::size_t step = 0; step < loop.size(); ++step) {
            clause[step] =
                -linkVariable(loop[step], m_board.directionTo(loop[step], loop[(step + 1) % loop.size()]));
        }
        m_solver.addClause(clause);
        verdict = Verdict::Looped;
    }
    return verdict;
}

/// Replaces the assumptions that the refutation used by a weaker one: that all but one of them hold.
/// If it used none, it holds outright.
Formula::Verdict Formula::relax() {
    const auto failed = [this](const Assumption& assumption) {
        return m_solver.wasNeeded(assumption.selector);
    };
    std::vector<Assumption> core;
    std::ranges::copy_if(m_assumptions, std::back_inserter(core), failed);
    std::erase_if(m_assumptions, failed);
    if (core.empty()) {
        return Verdict::Refuted;
    }

    m_relaxedSite = core.front().site;
    if (core.size() > 1) {
        const int selector = m_solver.newVariable();
        int someBroken = noLink;
        for (const Assumption& assumption : core) {
            addClause({-selector, -someBroken, assumption.selector});
            const int someBrokenSoFar = m_solver.newVariable();
            addClause({-someBroken, someBrokenSoFar});
            someBroken = someBrokenSoFar;
            addClause({assumption.selector, someBroken});
        }
        m_assumptions.push_back({selector, m_relaxedSite});
    }
    return Verdict::Relaxed;
}

} // namespace triptych::links::solver
