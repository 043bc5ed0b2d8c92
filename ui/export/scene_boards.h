#pragma once

#include "ui/document/lesson.h"
#include "ui/document/session.h"
#include "ui/export/step_range.h"

#include <list>

namespace triptych::ui {

/// A scene's board, and the one beside it, solved and ready to paint.
class SceneBoards {
public:
    SceneBoards(const LessonScene& scene, const std::stop_token& stop);

    [[nodiscard]] const std::list<Session>& sessions() const { return m_sessions; }
    [[nodiscard]] const Session& first() const { return m_sessions.front(); }
    [[nodiscard]] const Session* beside() const {
        return m_sessions.size() > 1 ? &m_sessions.back() : nullptr;
    }
    [[nodiscard]] const Session& longest() const;
    [[nodiscard]] StepNumber length() const { return longest().narration().length(); }
    /// The scene's steps, as far as there are any. A question always has its answer.
    [[nodiscard]] StepRange range() const { return m_range; }

private:
    std::list<Session> m_sessions;
    StepRange m_range;
};

/// A board that has fewer steps than the other waits at its end.
[[nodiscard]] Moment momentWithin(const Session& session, Moment moment);

} // namespace triptych::ui
