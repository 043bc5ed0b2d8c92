#include "ui/export/scene_boards.h"

#include <algorithm>

namespace triptych::ui {

SceneBoards::SceneBoards(const LessonScene& scene, const std::stop_token& stop) {
    m_sessions.emplace_back(scene.snapshot);
    if (scene.beside) {
        m_sessions.emplace_back(*scene.beside);
    }
    for (Session& session : m_sessions) {
        session.waitUntilIdle(stop);
    }
    const StepNumber start = scene.snapshot.step == Snapshot::openingStep
                                 ? first().moment().step
                                 : std::min(scene.snapshot.step, length());
    const StepNumber usualEnd = first().mode() == Mode::Predict ? start + 1 : start;
    m_range = {start, std::clamp(scene.untilStep.value_or(usualEnd), start, length())};
}

const Session& SceneBoards::longest() const {
    return *std::ranges::max_element(m_sessions, {},
                                     [](const Session& session) { return session.narration().length(); });
}

Moment momentWithin(const Session& session, Moment moment) {
    const StepNumber length = session.narration().length();
    return moment.step < length ? moment : Moment{length};
}

} // namespace triptych::ui
