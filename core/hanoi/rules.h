#pragma once

#include "core/hanoi/puzzle.h"

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

namespace triptych::hanoi {

inline constexpr std::array<Peg, pegCount> allPegs{0, 1, 2};
inline constexpr std::array allColours{Colour::Pink, Colour::BlueGreen, Colour::Brown, Colour::White};

/// The peg that is neither of two different pegs.
[[nodiscard]] constexpr Peg thirdPeg(Peg a, Peg b) {
    return static_cast<Peg>(pegCount - a - b);
}

/// Whether the colour allows the move, whatever lies on the pegs.
[[nodiscard]] constexpr bool mayMove(Colour colour, Move move) {
    switch (colour) {
    case Colour::Pink:
        return move.from != move.to;
    case Colour::BlueGreen:
        return move.to == (move.from + 1) % pegCount;
    case Colour::Brown:
        return move.from == (move.to + 1) % pegCount;
    case Colour::White:
        return move.to == move.from + 1 || move.from == move.to + 1;
    }
    return false;
}

/// The rule that a move breaks. Where it breaks several, the first of these.
enum class BrokenRule { SamePeg, EmptyPeg, ColourForbids, OntoSmaller };

/// A position as three sets of disks, so that checking or making a move takes constant time.
/// Disks are numbered from 0, the smallest.
class Stacks {
public:
    explicit Stacks(const Position& position);

    [[nodiscard]] std::optional<int> top(Peg peg) const {
        return m_disks[peg] == 0 ? std::nullopt : std::optional(std::countr_zero(m_disks[peg]));
    }
    [[nodiscard]] int height(Peg peg) const { return std::popcount(m_disks[peg]); }

    /// Nothing when the move is legal.
    [[nodiscard]] std::optional<BrokenRule> brokenRule(const std::vector<Colour>& colours, Move move) const {
        if (move.from == move.to) {
            return BrokenRule::SamePeg;
        }
        if (m_disks[move.from] == 0) {
            return BrokenRule::EmptyPeg;
        }
        const int disk = std::countr_zero(m_disks[move.from]);
        if (!mayMove(colours[disk], move)) {
            return BrokenRule::ColourForbids;
        }
        if (std::countr_zero(m_disks[move.to]) < disk) {
            return BrokenRule::OntoSmaller;
        }
        return std::nullopt;
    }

    /// The move must be legal.
    void apply(Move move) {
        const std::uint64_t rest = m_disks[move.from] & (m_disks[move.from] - 1);
        m_disks[move.to] |= m_disks[move.from] ^ rest;
        m_disks[move.from] = rest;
    }

    [[nodiscard]] Position position() const;

    friend bool operator==(const Stacks&, const Stacks&) = default;

private:
    std::array<std::uint64_t, pegCount> m_disks{};
};

[[nodiscard]] Position towerOn(Peg peg, int disks);

/// The peg that holds every disk, if one does.
[[nodiscard]] std::optional<Peg> pegOfTower(const Position& position);

/// The position after a legal move.
[[nodiscard]] Position afterMove(const Position& position, Move move);

[[nodiscard]] std::vector<Move> legalMoves(const std::vector<Colour>& colours, const Position& position);

} // namespace triptych::hanoi
