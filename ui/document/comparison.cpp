#include "ui/document/comparison.h"

namespace triptych::ui {

Comparison::Comparison(Session& main, const Snapshot& beside) : m_main(main), m_beside(beside) {
    connect(&m_main.player(), &Player::moved, this, [this] { m_beside.player().follow(m_main.moment()); });
    connect(&m_beside.player(), &Player::moved, this, [this] { m_main.player().follow(m_beside.moment()); });
    // An edit moves a player without a signal of the player's own.
    connect(&m_main, &Session::changed, this, [this] {
        if (m_main.moment().step != std::min(m_beside.moment().step, m_main.player().length())) {
            m_beside.player().follow(m_main.moment());
        }
    });
}

Session& Comparison::leader() {
    const bool isWatching = m_main.mode() == Mode::Watch || m_main.mode() == Mode::Review;
    return isWatching && m_beside.player().length() > m_main.player().length() ? m_beside : m_main;
}

} // namespace triptych::ui
