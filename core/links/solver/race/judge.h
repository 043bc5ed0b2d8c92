#pragma once

#include "core/links/solver/race/race.h"

#include <atomic>
#include <limits>
#include <mutex>

namespace triptych::links::solver {

inline constexpr Work never = std::numeric_limits<Work>::max();

/// What the lanes share: the best answer, what is proved, and when the race ends. A stamp is a lane's work
/// so far, made unique by the lane's number.
class Judge {
public:
    Judge(const Board& board, const RaceOptions& options);

    [[nodiscard]] const Board& board() const { return m_board; }
    [[nodiscard]] const Survey& survey() const { return m_survey; }
    [[nodiscard]] const RaceOptions& options() const { return m_options; }
    [[nodiscard]] bool isOverAt(Work stamp) const {
        return stamp >= m_finish.load(std::memory_order_relaxed);
    }
    /// Whether a verdict, or a limit, has set an end to the race.
    [[nodiscard]] bool hasEnd() const { return m_finish != never; }
    [[nodiscard]] bool isRefuted() const { return m_isRefuted.load(std::memory_order_relaxed); }
    [[nodiscard]] int pairBound() const { return m_pairBound; }

    /// Ends the race if its time is up, or if it was asked to stop.
    void readClock();
    void abandon();

    void offer(const Routes& routes, Method method, const Recorder& recorder, Work stamp);
    void proveNoFullCover(const Proof& proof, Work stamp);
    void provePairBound(int pairs, Work stamp);
    void proveMeritBound(int bound, Work stamp);

    [[nodiscard]] Standing result();

private:
    [[nodiscard]] int fullMerit() const { return m_board.pairCount() * m_board.area(); }
    [[nodiscard]] Work patience() const;
    void lowerBound(int bound, Work stamp);
    void settle(Work stamp, bool isNews);

    const Board& m_board;
    const RaceOptions& m_options;
    const Survey m_survey;
    std::atomic<Work> m_finish;
    std::atomic<bool> m_isRefuted = false;
    std::atomic<int> m_pairBound;

    std::mutex m_mutex;
    Standing m_standing;
    int m_merit;
    int m_meritBound;
    Work m_stamp = 0;
    bool m_isAbandoned = false;
};

} // namespace triptych::links::solver
