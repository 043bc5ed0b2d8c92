#include "core/knights/rounds.h"

namespace triptych::knights {

Rounds::Rounds(const Timeline& solution) : m_start(solution.start()), m_legs(solution.legs()) {
    for (Leg& leg : m_legs) {
        leg.firstStep = 0;
        if (leg.gait == Gait::Ride) {
            for (const Leg& other : solution.legs()) {
                if (other.gait == Gait::Walk || (other.gait == Gait::Jump && other.knight == leg.knight)) {
                    leg.firstStep = std::max(leg.firstStep, other.length());
                }
            }
        }
        m_length = std::max(m_length, leg.endStep());
    }
}

Position Rounds::stateAt(int round) const {
    Position position = m_start;
    for (const Leg& leg : m_legs) {
        if (const int done = leg.movesBy(round); done > 0) {
            apply(position, {leg.gait, leg.knight, leg.route.front(), leg.route[done]});
        }
    }
    return position;
}

std::vector<Move> Rounds::movesAt(int round) const {
    std::vector<Move> moves;
    for (const Leg& leg : m_legs) {
        if (leg.firstStep <= round && round < leg.endStep()) {
            moves.push_back(leg.move(round - leg.firstStep));
        }
    }
    return moves;
}

int Rounds::movesBefore(int round) const {
    int moves = 0;
    for (const Leg& leg : m_legs) {
        moves += leg.movesBy(round);
    }
    return moves;
}

Timeline Rounds::firstRounds(int rounds) const {
    Timeline timeline(m_start);
    for (const Leg& leg : m_legs) {
        for (int index = 0; index < leg.movesBy(rounds); ++index) {
            timeline.append(leg.move(index));
        }
    }
    return timeline;
}

} // namespace triptych::knights
