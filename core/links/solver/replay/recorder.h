#pragma once

#include "core/links/solver/board.h"
#include "core/links/solver/replay.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace triptych::links::solver {

/// Collects a method's replay. Each phase starts event by event and then speeds up, so that a run of any
/// length makes a few hundred frames.
class Recorder {
public:
    /// A recorder that is off costs one test an event.
    Recorder(const Board& board, bool isOn);

    /// Forgets an attempt that failed.
    void restart();
    void beginPhase();

    /// `state` is `Routes` or `Links`. `pair` is negative, and `site` zero, where there is none.
    template <typename State>
    void note(ReplayEventKind kind, int pair, Site site, const State& state) {
        if (isDue()) {
            add(kind, pair, site, strandsOf(state));
        }
    }

    /// For a state that is costly to build: counts an event, and tells whether to `add` it.
    [[nodiscard]] bool isDue() { return m_isOn && ++m_skipped > m_eventsInPhase++ / m_detail; }
    void add(ReplayEventKind kind, int pair, Site site, const std::vector<Strand>& strands);

    [[nodiscard]] std::vector<Strand> strandsOf(const Routes& routes) const;
    [[nodiscard]] std::vector<Strand> strandsOf(const Links& links) const;

    /// What is recorded so far, ending on `answer`. Nothing, if the recorder is off.
    [[nodiscard]] std::vector<Replay::Frame> framesEndingOn(const Routes& answer) const;

private:
    void dropEveryOtherFrame();

    const Board* m_board;
    bool m_isOn;
    /// How many events of a phase get a frame each, before they start to be skipped.
    int m_detail;
    std::vector<Replay::Frame> m_frames;
    std::size_t m_bytes = 0;
    std::int64_t m_eventsInPhase = 0;
    std::int64_t m_skipped = 0;
};

} // namespace triptych::links::solver
