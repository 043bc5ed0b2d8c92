#include "core/links/solver/replay.h"

#include "core/links/scoring.h"

#include <algorithm>
#include <bit>

// A packed strand is its pair plus one, its first row and column, and its number of links, as 16-bit
// numbers, and then two bits a link.

namespace triptych::links {
namespace {

constexpr int linksPerByte = 4;

void packNumber(std::vector<std::uint8_t>& bytes, int number) {
    bytes.push_back(static_cast<std::uint8_t>(number % 256));
    bytes.push_back(static_cast<std::uint8_t>(number / 256));
}

std::vector<Strand> unpackStrands(const std::vector<std::uint8_t>& bytes) {
    std::vector<Strand> strands;
    std::size_t at = 0;
    const auto number = [&] {
        at += 2;
        return bytes[at - 2] + 256 * bytes[at - 1];
    };
    while (at < bytes.size()) {
        Strand& strand = strands.emplace_back();
        if (const int pair = number(); pair > 0) {
            strand.pair = pair - 1;
        }
        strand.cells.push_back({number(), number()});
        const int links = number();
        for (int link = 0; link < links; ++link) {
            const int side = (bytes[at + link / linksPerByte] >> (2 * (link % linksPerByte))) & 3;
            strand.cells.push_back(neighbour(strand.cells.back(), allSides[side]));
        }
        at += (links + linksPerByte - 1) / linksPerByte;
    }
    return strands;
}

} // namespace

Replay::Replay(Puzzle puzzle, std::vector<Frame> frames)
    : m_puzzle(std::move(puzzle)), m_frames(std::move(frames)) {}

Replay::Frame Replay::pack(const ReplayEvent& event, const std::vector<Strand>& strands) {
    std::vector<std::uint8_t> bytes;
    for (const auto& [pair, cells] : strands) {
        const int links = static_cast<int>(cells.size()) - 1;
        for (const int number : {pair.value_or(-1) + 1, cells.front().row, cells.front().column, links}) {
            packNumber(bytes, number);
        }
        for (int link = 0; link < links; ++link) {
            if (link % linksPerByte == 0) {
                bytes.push_back(0);
            }
            const int side = std::countr_zero(unsigned{sideTowards(cells[link], cells[link + 1])});
            bytes.back() |= side << (2 * (link % linksPerByte));
        }
    }
    bytes.shrink_to_fit();
    return {event, std::move(bytes)};
}

ReplayState Replay::stateAt(int step) const {
    ReplayState state;
    if (step > 0) {
        state.strands = unpackStrands(m_frames[step - 1].strands);
    }
    std::vector<int> uses(m_puzzle.size.area());
    for (const auto& [pair, cells] : state.strands) {
        const bool isLoop = cells.size() > 1 && cells.front() == cells.back();
        for (std::size_t at = isLoop ? 1 : 0; at < cells.size(); ++at) {
            if (++uses[m_puzzle.size.indexOf(cells[at])] == 2) {
                state.contested.push_back(cells[at]);
            }
        }
    }
    for (const Pair& pair : m_puzzle.pairs) {
        for (const Cell end : pair.ends) {
            ++uses[m_puzzle.size.indexOf(end)];
        }
    }
    state.holes = static_cast<int>(std::ranges::count(uses, 0)) - m_puzzle.obstacles.blockedCount();
    return state;
}

} // namespace triptych::links
