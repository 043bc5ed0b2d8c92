#include "core/links/solver/race/race.h"

#include "core/links/solver/race/schedule.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <limits>
#include <mutex>

namespace triptych::links::solver {
namespace {

constexpr Work never = std::numeric_limits<Work>::max();
constexpr Work workBetweenClockReadings = millisecondOfWork / 4;
/// How long, for each cell, a board that has no full cover is searched without getting any better.
constexpr Work extraWorkPerCell = 4 * millisecondOfWork;

/// What the lanes share. A stamp is a lane's work so far, made unique by the lane's number.
class Judge {
public:
    Judge(const Board& board, const RaceOptions& options)
        : m_board(board),
          m_options(options),
          m_survey(solver::survey(board)),
          m_standing(options.start.value_or(Standing{Routes(board.pairCount())})),
          m_merit(meritOf(m_standing.routes)),
          m_bound(m_standing.provedBest ? m_merit : m_survey.meritBound) {
        if (m_survey.proof) {
            m_standing.proof = m_survey.proof;
        }
        settle(0, m_standing.proof.has_value());
    }

    [[nodiscard]] const Board& board() const { return m_board; }
    [[nodiscard]] const Survey& survey() const { return m_survey; }
    [[nodiscard]] const RaceOptions& options() const { return m_options; }
    [[nodiscard]] bool isOverAt(Work stamp) const {
        return stamp >= m_finish.load(std::memory_order_relaxed);
    }
    [[nodiscard]] bool wasRefutedAtStart() const {
        return m_survey.proof || (m_options.start && m_options.start->proof);
    }

    void readClock() {
        if (m_options.stop.stop_requested() || std::chrono::steady_clock::now() >= m_options.deadline) {
            abandon();
        }
    }

    void abandon() {
        const std::scoped_lock lock(m_mutex);
        m_isAbandoned = true;
        m_finish = 0;
    }

    void offer(const Routes& routes, Method method, const Recorder& recorder, Work stamp) {
        const int merit = meritOf(routes);
        const std::scoped_lock lock(m_mutex);
        const bool isBetter = merit > m_merit;
        if ((isBetter || (merit == m_merit && stamp < m_stamp)) &&
            (!m_options.isLegal || m_options.isLegal(routes))) {
            m_standing.routes = routes;
            m_standing.method = method;
            m_standing.frames = recorder.framesEndingOn(routes);
            m_merit = merit;
            m_stamp = stamp;
            settle(stamp, isBetter);
        }
    }

    void proveMeritBound(int bound, Work stamp) {
        const std::scoped_lock lock(m_mutex);
        m_bound = std::min(m_bound, bound);
        const bool isNews = !m_standing.proof && bound < fullMerit();
        if (isNews) {
            m_standing.proof = Proof{ProofKind::Exhaustive};
        }
        settle(stamp, isNews);
    }

    [[nodiscard]] int fullMerit() const { return m_board.pairCount() * m_board.area(); }

    [[nodiscard]] Standing result() {
        if (m_standing.outcome == Outcome::OutOfTime && m_options.stop.stop_requested()) {
            m_standing.outcome = Outcome::Cancelled;
        }
        return std::move(m_standing);
    }

private:
    /// Draws the conclusions from a change.
    void settle(Work stamp, bool isNews) {

        m_standing.provedBest = m_merit >= m_bound;
        if (m_standing.proof) {
            m_standing.outcome = Outcome::Impossible;
        } else {
            m_standing.outcome = m_merit == fullMerit() ? Outcome::Solved : Outcome::OutOfTime;
        }
        if (m_isAbandoned || m_standing.provedBest || (m_standing.proof && m_options.aim == Aim::FullCover)) {
            m_finish = std::min<Work>(m_finish, stamp);
        } else if (m_standing.proof && m_options.aim == Aim::GoodAnswer) {
            m_finish = stamp + laneCount * extraWorkPerCell * m_board.area();
        }
        if (isNews && m_options.onImproved) {
            m_options.onImproved(m_standing);
        }
    }

    const Board& m_board;
    const RaceOptions& m_options;
    const Survey m_survey;
    std::atomic<Work> m_finish = never;

    std::mutex m_mutex;
    Standing m_standing;
    int m_merit;
    int m_bound;
    Work m_stamp = 0;
    bool m_isAbandoned = false;
};

class Runner final : public Lane {
public:
    Runner(Judge& judge, int number)
        : m_judge(judge),
          m_number(number),
          m_random(judge.options().seed * laneCount + number),
          m_isRefuted(judge.wasRefutedAtStart()) {}

    /// Always gives the turn to the method that is furthest behind its share of the work.
    void run() {
        std::vector<Entrant> entrants = scheduleOf(*this, m_number);
        const auto dueOf = [this](const Entrant& entrant) {
            return entrant.period == (m_isRefuted ? Period::UntilRefuted : Period::OnceRefuted) ? never
                                                                                                : entrant.due;
        };
        while (spend(0)) {
            const auto entrant = std::ranges::min_element(entrants, {}, dueOf);
            if (entrant == entrants.end() || dueOf(*entrant) == never) {
                return;
            }
            const Work before = m_spent;
            if (!entrant->search->takeTurn()) {
                entrants.erase(entrant);
            } else {
                entrant->due += (m_spent - before) * entrant->handicap + 1;
            }
        }
    }

    /// The other lane must not be left running if this one throws.
    void runOrAbandon() {
        try {
            run();
        } catch (...) {
            m_judge.abandon();
            throw;
        }
    }

    [[nodiscard]] const Board& board() const override { return m_judge.board(); }
    [[nodiscard]] const Survey& survey() const override { return m_judge.survey(); }
    [[nodiscard]] Recorder newRecorder() const override { return {board(), m_judge.options().record}; }
    [[nodiscard]] Random& random() override { return m_random; }
    [[nodiscard]] Work spent() const override { return m_spent; }

    bool spend(Work work) override {
        m_spent += work;
        if (m_spent >= m_nextClockReading) {
            m_nextClockReading = m_spent + workBetweenClockReadings;
            m_judge.readClock();
        }
        return !m_judge.isOverAt(stamp());
    }

    [[nodiscard]] bool isRefuted() const override { return m_isRefuted; }
    void offer(const Routes& routes, Method method, const Recorder& recorder) override {
        m_judge.offer(routes, method, recorder, stamp());
    }
    void proveNoFullCover() override { proveMeritBound(m_judge.fullMerit() - board().pairCount()); }
    void proveMeritBound(int bound) override {
        m_isRefuted = m_isRefuted || bound < m_judge.fullMerit();
        m_judge.proveMeritBound(bound, stamp());
    }

private:
    [[nodiscard]] Work stamp() const { return m_spent * laneCount + m_number; }

    Judge& m_judge;
    int m_number;
    Random m_random;
    bool m_isRefuted;
    Work m_spent = 0;
    Work m_nextClockReading = 0;
};

} // namespace

std::chrono::steady_clock::time_point deadlineAfter(std::chrono::milliseconds limit) {
    return std::chrono::steady_clock::now() +
           std::min<std::chrono::milliseconds>(limit, std::chrono::years(1));
}

Standing race(const Board& board, const RaceOptions& options) {
    static_assert(laneCount == 2);
    Judge judge(board, options);
    if (!judge.isOverAt(0)) {
        std::future<void> second = std::async(std::launch::async, [&] { Runner(judge, 1).runOrAbandon(); });
        Runner(judge, 0).runOrAbandon();
        second.get();
    }
    return judge.result();
}

} // namespace triptych::links::solver
