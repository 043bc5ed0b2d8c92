#pragma once

#include "core/hanoi/timeline.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace triptych::hanoi {

/// Walks a timeline's moves in order, in constant time a move and constant memory. Small towers are moved
/// over and over, so their moves are worked out once and then handed out whole.
class MoveStream {
public:
    /// Begins with `timeline.moveAt(step)`. The timeline must outlive the stream.
    explicit MoveStream(const Timeline& timeline, StepNumber step = 0);

    /// Nothing after the last move.
    [[nodiscard]] std::optional<Move> next() {
        const auto run = nextRun(1);
        return run.empty() ? std::nullopt : std::optional(run.front());
    }

    /// From one to `most` moves, valid until the next call; none after the last move.
    [[nodiscard]] std::span<const Move> nextRun(std::size_t most) {
        if (m_run.empty()) {
            startRun();
        }
        const auto run = m_run.first(most < m_run.size() ? most : m_run.size());
        m_run = m_run.subspan(run.size());
        return run;
    }

private:
    void startRun();
    [[nodiscard]] std::span<const Move> movesOf(Task task);

    const Plan& m_plan;
    /// What remains after the current run, the next task last.
    std::vector<Task> m_pending;
    std::span<const Move> m_run;
    /// By the number of disks, then by `from` and `to`. Single moves are kept under no disks.
    std::vector<std::array<std::array<std::vector<Move>, pegCount + 1>, pegCount + 1>> m_known;
};

} // namespace triptych::hanoi
