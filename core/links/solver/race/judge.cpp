#include "core/links/solver/race/judge.h"

#include "core/links/solver/race/schedule.h"

#include <algorithm>

namespace triptych::links::solver {
namespace {

/// How long a board that has no full cover is searched without getting any better: for each cell, and for
/// each cell squared while another pair might still be joined.
constexpr Work patienceForCells = 4 * millisecondOfWork;
constexpr Work patienceForPairs = millisecondOfWork / 10;

} // namespace

Judge::Judge(const Board& board, const RaceOptions& options)
    : m_board(board),
      m_options(options),
      m_survey(solver::survey(board)),
      m_finish(options.mostWork ? *options.mostWork * laneCount : never),
      m_pairBound(m_survey.pairBound),
      m_standing(options.start.value_or(Standing{Routes(board.pairCount())})),
      m_merit(meritOf(m_standing.routes)),
      m_meritBound(m_standing.provedBest ? m_merit : m_survey.meritBound) {
    if (m_survey.proof) {
        m_standing.proof = m_survey.proof;
    }
    settle(0, m_standing.proof.has_value());
}

void Judge::readClock() {
    if (m_options.stop.stop_requested() || std::chrono::steady_clock::now() >= m_options.deadline) {
        abandon();
    }
}

void Judge::abandon() {
    const std::scoped_lock lock(m_mutex);
    m_isAbandoned = true;
    m_finish = 0;
}

void Judge::offer(const Routes& routes, Method method, const Recorder& recorder, Work stamp) {
    const int merit = meritOf(routes);
    const std::scoped_lock lock(m_mutex);
    const bool isBetter = merit > m_merit;
    if ((isBetter || (merit == m_merit && stamp < m_stamp)) &&
        (!m_options.isLegal || m_options.isLegal(routes))) {
        // Built first and then moved in, so that running out of memory leaves the standing whole.
        m_standing = Standing{routes, method, recorder.framesEndingOn(routes), m_standing.proof};
        m_merit = merit;
        m_stamp = stamp;
        settle(stamp, isBetter);
    }
}

void Judge::proveNoFullCover(const Proof& proof, Work stamp) {
    const std::scoped_lock lock(m_mutex);
    // A proof that has a place to show replaces one that has none.
    const bool isNews = !m_standing.proof || (m_standing.proof->kind == ProofKind::Exhaustive &&
                                              proof.kind != ProofKind::Exhaustive);
    if (isNews) {
        m_standing.proof = std::optional(proof);
        m_meritBound = std::min(m_meritBound, fullMerit() - m_board.pairCount());
        settle(stamp, true);
    }
}

void Judge::provePairBound(int pairs, Work stamp) {
    const std::scoped_lock lock(m_mutex);
    if (pairs < m_pairBound) {
        m_pairBound = pairs;
        lowerBound(pairs * (m_board.area() - 2 * (m_board.pairCount() - pairs)), stamp);
    }
}

void Judge::proveMeritBound(int bound, Work stamp) {
    const std::scoped_lock lock(m_mutex);
    lowerBound(bound, stamp);
}

Standing Judge::result() {
    if (m_standing.outcome == Outcome::OutOfTime && m_options.stop.stop_requested()) {
        m_standing.outcome = Outcome::Cancelled;
    }
    return std::move(m_standing);
}

Work Judge::patience() const {
    const Work forPairs = joinedBy(m_standing.routes) < m_pairBound ? patienceForPairs * m_board.area() : 0;
    return std::max(patienceForCells, forPairs) * m_board.area();
}

void Judge::lowerBound(int bound, Work stamp) {
    m_meritBound = std::min(m_meritBound, bound);
    const bool isNews = !m_standing.proof && bound < fullMerit();
    if (isNews) {
        m_standing.proof = Proof{ProofKind::Exhaustive};
    }
    settle(stamp, isNews);
}

/// Draws the conclusions from a change.
void Judge::settle(Work stamp, bool isNews) {
    m_standing.provedBest = m_merit >= m_meritBound;
    m_isRefuted = m_standing.proof.has_value();
    if (m_standing.proof) {
        m_standing.outcome = Outcome::Impossible;
    } else {
        m_standing.outcome = m_merit == fullMerit() ? Outcome::Solved : Outcome::OutOfTime;
    }
    if (m_isAbandoned || m_standing.provedBest || (m_standing.proof && m_options.aim == Aim::FullCover)) {
        m_finish = std::min<Work>(m_finish, stamp);
    } else if (m_standing.proof && m_options.aim == Aim::GoodAnswer) {
        m_finish = stamp + laneCount * patience();
    }
    if (isNews && m_options.onImproved) {
        m_options.onImproved(m_standing);
    }
}

} // namespace triptych::links::solver
