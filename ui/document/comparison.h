#pragma once

#include "ui/document/session.h"

namespace triptych::ui {

/// A second board beside a session's own. The two stand at the same step, and the shorter waits at its end.
class Comparison : public QObject {
    Q_OBJECT

public:
    Comparison(Session& main, const Snapshot& beside);

    [[nodiscard]] Session& main() const { return m_main; }
    [[nodiscard]] Session& beside() { return m_beside; }
    /// The one that the transport drives: the longer, unless the user is working on the main board.
    [[nodiscard]] Session& leader();

private:
    Session& m_main;
    Session m_beside;
};

} // namespace triptych::ui
