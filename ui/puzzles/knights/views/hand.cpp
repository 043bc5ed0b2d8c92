#include "ui/puzzles/knights/views/hand.h"

namespace triptych::ui::knights {

std::vector<Hand> Hand::choicesOn(const Position& position, Cell square) {
    std::vector<Hand> choices;
    if (position.king == square) {
        choices.push_back({square, std::nullopt});
    }
    for (int knight = static_cast<int>(position.knights.size()) - 1; knight >= 0; --knight) {
        if (position.knights[knight] == square && position.carrier != knight) {
            choices.push_back({square, knight});
            break;
        }
    }
    return choices;
}

Occupants Hand::load(const Position& position, Cell to) const {
    if (m_knight) {
        return {.knights = 1, .top = *m_knight};
    }
    const auto move = moveTo(position, to);
    const bool rides = position.carrier || (move && move->gait == Gait::Ride);
    if (!rides) {
        return {.king = true};
    }
    return {.knights = 1, .top = occupantsOf(position, m_square).top, .king = true, .mounted = true};
}

std::vector<Move> Hand::legalMoves(const Position& position) const {
    return m_knight ? knightMoves(position, *m_knight) : kingMoves(position);
}

tl::expected<Move, Refusal> Hand::moveTo(const Position& position, Cell to) const {
    Move move{m_knight ? Gait::Jump : Gait::Walk, m_knight.value_or(0), m_square, to};
    const bool isJump = std::ranges::find(jumps, to - m_square) != jumps.end();
    if (holdsKing() && isJump) {
        const Occupants here = occupantsOf(position, m_square);
        if (here.knights == 0) {
            return tl::unexpected(Refusal::KingIsElsewhere);
        }
        move = {Gait::Ride, here.top, m_square, to};
    }
    if (const std::optional<Refusal> refusal = refusalOf(position, move)) {
        return tl::unexpected(*refusal);
    }
    return move;
}

} // namespace triptych::ui::knights
