#pragma once

#include "core/knights/position.h"
#include "ui/puzzles/knights/core_names.h"

#include <tl/expected.hpp>

namespace triptych::ui::knights {

/// A piece that the person has picked up, and how a square that they then point at reads as a move.
class Hand {
public:
    /// What can be picked up on a square, in the order that repeated clicks offer it: the king, then a knight
    /// without him.
    [[nodiscard]] static std::vector<Hand> choicesOn(const Position& position, Cell square);

    [[nodiscard]] Cell square() const { return m_square; }
    [[nodiscard]] bool holdsKing() const { return !m_knight; }
    /// Who would travel, if the piece were put down on `to`.
    [[nodiscard]] Occupants load(const Position& position, Cell to) const;

    [[nodiscard]] std::vector<Move> legalMoves(const Position& position) const;
    [[nodiscard]] tl::expected<Move, Refusal> moveTo(const Position& position, Cell to) const;

    friend bool operator==(const Hand&, const Hand&) = default;

private:
    Hand(Cell square, std::optional<int> knight) : m_square(square), m_knight(knight) {}

    Cell m_square;
    std::optional<int> m_knight;
};

} // namespace triptych::ui::knights
