#include "core/links/solver/race/race.h"

#include "core/links/solver/race/judge.h"
#include "core/links/solver/race/schedule.h"

#include <algorithm>
#include <future>
#include <new>
#include <system_error>

namespace triptych::links::solver {
namespace {

constexpr Work workBetweenClockReadings = millisecondOfWork / 4;
/// Most small boards take less than this, and less than starting a thread would.
constexpr Work workBeforeSecondThread = millisecondOfWork / 2;

/// Always gives the turn to the method that is furthest behind its share of the lane's work.
class Runner final : public Lane {
public:
    Runner(Judge& judge, int number)
        : m_judge(judge),
          m_number(number),
          m_random(judge.options().seed * laneCount + number),
          m_entrants(scheduleOf(judge.board(), number)) {}

    /// The lane's work at the start of its next turn, or `never` if it has finished.
    [[nodiscard]] Work nextTurnAt() {
        const auto entrant = nextEntrant();
        if (entrant == m_entrants.end()) {
            return never;
        }
        const Work start = std::max(m_spent, entrant->start);
        return m_judge.isOverAt(stampAt(start)) ? never : start;
    }

    /// A method that runs out of memory is dropped, and the others go on.
    void takeTurn() {
        const auto entrant = nextEntrant();
        if (entrant == m_entrants.end() || !spend(std::max<Work>(entrant->start - m_spent, 0))) {
            return;
        }
        const Work before = m_spent;
        bool hasMore = false;
        try {
            // Held here so that an exception destroys it on the way out, which `Formula` relies on.
            std::unique_ptr<Search> search =
                entrant->search ? std::move(entrant->search) : entrant->make(*this);
            hasMore = search->takeTurn();
            entrant->search = std::move(search);
        } catch (const std::bad_alloc&) {
            m_ranOutOfMemory = true;
        }
        entrant->used += m_spent - before + 1;
        if (!hasMore) {
            m_entrants.erase(entrant);
        }
    }

    /// The other lane must not be left running if this one throws.
    void run() {
        try {
            while (nextTurnAt() != never) {
                takeTurn();
            }
        } catch (...) {
            m_judge.abandon();
            throw;
        }
    }

    [[nodiscard]] bool ranOutOfMemory() const { return m_ranOutOfMemory; }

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
        return !m_judge.isOverAt(stampAt(m_spent));
    }

    [[nodiscard]] bool isRefuted() const override { return m_judge.isRefuted(); }
    [[nodiscard]] int pairBound() const override { return m_judge.pairBound(); }
    void offer(const Routes& routes, Method method, const Recorder& recorder) override {
        m_hasJoinedAll = m_hasJoinedAll || joinedBy(routes) == board().pairCount();
        m_judge.offer(routes, method, recorder, stampAt(m_spent));
    }
    void proveNoFullCover(const Proof& proof) override { m_judge.proveNoFullCover(proof, stampAt(m_spent)); }
    void provePairBound(int pairs) override { m_judge.provePairBound(pairs, stampAt(m_spent)); }
    void proveMeritBound(int bound) override { m_judge.proveMeritBound(bound, stampAt(m_spent)); }

private:
    [[nodiscard]] Work stampAt(Work work) const { return work * laneCount + m_number; }

    [[nodiscard]] std::vector<Entrant>::iterator nextEntrant() {
        const auto dueOf = [this, refuted = isRefuted()](const Entrant& entrant) {
            return entrant.runs(refuted, m_hasJoinedAll) ? entrant.due() : never;
        };
        const auto next = std::ranges::min_element(m_entrants, {}, dueOf);
        return next != m_entrants.end() && dueOf(*next) == never ? m_entrants.end() : next;
    }

    Judge& m_judge;
    int m_number;
    Random m_random;
    std::vector<Entrant> m_entrants;
    Work m_spent = 0;
    Work m_nextClockReading = 0;
    /// Not shared with the other lane, which would make the answer depend on the clock.
    bool m_hasJoinedAll = false;
    bool m_ranOutOfMemory = false;
};

/// Runs both lanes on this thread, the one that is behind first, until both have done the work.
void alternate(Runner& first, Runner& second, Work until) {
    for (;;) {
        const Work firstAt = first.nextTurnAt();
        const Work secondAt = second.nextTurnAt();
        if (std::min(firstAt, secondAt) >= until) {
            return;
        }
        (firstAt <= secondAt ? first : second).takeTurn();
    }
}

/// Does nothing if there is no thread to be had.
void runInParallel(Runner& first, Runner& second) {
    std::future<void> other;
    try {
        other = std::async(std::launch::async, &Runner::run, &second);
    } catch (const std::system_error&) {
        return;
    }
    first.run();
    other.get();
}

} // namespace

std::chrono::steady_clock::time_point deadlineAfter(std::chrono::milliseconds limit) {
    return std::chrono::steady_clock::now() +
           std::min<std::chrono::milliseconds>(limit, std::chrono::years(1));
}

Standing race(const Board& board, const RaceOptions& options) {
    static_assert(laneCount == 2);
    Judge judge(board, options);
    Runner first(judge, 0);
    Runner second(judge, 1);
    alternate(first, second, workBeforeSecondThread);
    if (!options.singleThreaded && first.nextTurnAt() != never && second.nextTurnAt() != never) {
        runInParallel(first, second);
    }
    alternate(first, second, never);
    // With no method left and no verdict, "time ran out" would be untrue.
    if ((first.ranOutOfMemory() || second.ranOutOfMemory()) && !judge.hasEnd()) {
        throw std::bad_alloc();
    }
    return judge.result();
}

} // namespace triptych::links::solver
