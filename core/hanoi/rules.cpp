#include "core/hanoi/rules.h"

#include <algorithm>

namespace triptych::hanoi {

Stacks::Stacks(const Position& position) {
    for (std::size_t disk = 0; disk < position.size(); ++disk) {
        m_disks[position[disk]] |= std::uint64_t{1} << disk;
    }
}

Position Stacks::position() const {
    Position position(std::popcount(m_disks[0] | m_disks[1] | m_disks[2]));
    for (const Peg peg : allPegs) {
        for (std::uint64_t left = m_disks[peg]; left != 0; left &= left - 1) {
            position[std::countr_zero(left)] = peg;
        }
    }
    return position;
}

Position towerOn(Peg peg, int disks) {
    return Position(static_cast<std::size_t>(disks), peg);
}

std::optional<Peg> pegOfTower(const Position& position) {
    if (position.empty() || std::ranges::count(position, position.front()) != std::ssize(position)) {
        return std::nullopt;
    }
    return position.front();
}

Position afterMove(const Position& position, Move move) {
    Stacks stacks(position);
    stacks.apply(move);
    return stacks.position();
}

std::vector<Move> legalMoves(const std::vector<Colour>& colours, const Position& position) {
    const Stacks stacks(position);
    std::vector<Move> moves;
    for (const Peg from : allPegs) {
        for (const Peg to : allPegs) {
            if (!stacks.brokenRule(colours, {from, to})) {
                moves.push_back({from, to});
            }
        }
    }
    return moves;
}

} // namespace triptych::hanoi
