#include "core/links/solver/replay/recorder.h"

#include <algorithm>
#include <bit>

namespace triptych::links::solver {
namespace {

constexpr std::size_t maxReplayBytes = std::size_t{8} << 20U;
constexpr std::size_t maxReplayFrames = 4000;
constexpr int cellsOfDetail = 120'000;

} // namespace

// A frame takes time in proportion to the area, so large boards get fewer.
Recorder::Recorder(const Board& board, bool isOn)
    : m_board(&board), m_isOn(isOn), m_detail(std::clamp(cellsOfDetail / board.size().area(), 12, 48)) {}

void Recorder::restart() {
    beginPhase();
    if (!m_frames.empty()) {
        m_frames.clear();
        m_bytes = 0;
        m_skipped = 1;
        add(ReplayEventKind::Restarted, -1, 0, {});
    }
}

void Recorder::beginPhase() {
    m_eventsInPhase = 0;
}

void Recorder::add(ReplayEventKind kind, int pair, Site site, const std::vector<Strand>& strands) {
    const ReplayEvent event{kind, pair >= 0 ? std::optional(pair) : std::nullopt,
                            site != 0 ? std::optional(m_board->cellOf(site)) : std::nullopt, m_skipped};
    m_skipped = 0;
    m_frames.push_back(Replay::pack(event, strands));
    m_bytes += m_frames.back().strands.size();
    if (m_bytes > maxReplayBytes || m_frames.size() > maxReplayFrames) {
        dropEveryOtherFrame();
    }
}

void Recorder::dropEveryOtherFrame() {
    std::vector<Replay::Frame> kept;
    m_bytes = 0;
    for (std::size_t frame = 1 - m_frames.size() % 2; frame < m_frames.size(); frame += 2) {
        m_frames[frame].event.count += frame > 0 ? m_frames[frame - 1].event.count : 0;
        m_bytes += m_frames[frame].strands.size();
        kept.push_back(std::move(m_frames[frame]));
    }
    m_frames = std::move(kept);
}

std::vector<Strand> Recorder::strandsOf(const Routes& routes) const {
    std::vector<Strand> strands;
    for (int pair = 0; pair < std::ssize(routes); ++pair) {
        if (!routes[pair].empty()) {
            strands.push_back({pair, m_board->pathOf(routes[pair])});
        }
    }
    return strands;
}

std::vector<Strand> Recorder::strandsOf(const Links& links) const {
    std::vector<Strand> strands;
    std::vector<bool> taken(links.size());
    const auto take = [&](Site start) {
        if (links[start] == 0 || taken[start]) {
            return;
        }
        Route route = m_board->follow(links, start);
        for (const Site site : route) {
            taken[site] = true;
        }
        if (!std::has_single_bit(links[start])) {
            route.push_back(start);
        }
        strands.push_back({m_board->isEnd(start) ? std::optional(m_board->at(start)) : std::nullopt,
                           m_board->pathOf(route)});
    };
    for (int pair = 0; pair < m_board->pairCount(); ++pair) {
        std::ranges::for_each(m_board->ends(pair), take);
    }
    for (const Site site : m_board->openSites()) {
        if (std::has_single_bit(links[site])) {
            take(site);
        }
    }
    std::ranges::for_each(m_board->openSites(), take);
    return strands;
}

std::vector<Replay::Frame> Recorder::framesEndingOn(const Routes& answer) const {
    std::vector<Replay::Frame> frames = m_frames;
    if (m_isOn) {
        frames.push_back(
            Replay::pack({.kind = ReplayEventKind::Finished, .count = m_skipped + 1}, strandsOf(answer)));
    }
    return frames;
}

} // namespace triptych::links::solver
