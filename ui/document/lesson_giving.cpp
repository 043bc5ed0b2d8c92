#include "ui/document/lesson_giving.h"

#include "ui/document/document.h"

#include <algorithm>

namespace triptych::ui {

namespace {

struct SceneSteps {
    StepNumber first = 0;
    StepNumber last = 0;
    bool hasSpeed = false;

    [[nodiscard]] bool goesByHand() const { return !hasSpeed && last - first <= Clicker::mostStepsByHand; }
};

/// Nothing when the scene has no steps to go through, or the teacher has moved to another view.
std::optional<SceneSteps> presentRange(const Document& document) {
    const LessonScene* scene = document.sceneOnShow();
    if (scene == nullptr || scene->isCard() || !scene->untilStep ||
        scene->snapshot.viewId() != document.session().viewId()) {
        return std::nullopt;
    }
    const StepNumber length = document.player().length();
    return SceneSteps{std::min(scene->snapshot.step, length), std::min(*scene->untilStep, length),
                      scene->speed.has_value()};
}

} // namespace

void Clicker::goOn(bool isDoublePress) {
    Player& player = m_document.player();
    const bool skips = std::exchange(m_hasJustPaused, false) && isDoublePress;
    const std::optional<SceneSteps> range = presentRange(m_document);
    if (m_document.lesson().empty()) {
        player.isPlaying() ? player.pause() : player.stepForward();
    } else if (range && m_document.session().isBusy() && player.length() == 0) {
        return; // The scene's steps are still being worked out, and must not be skipped.
    } else if (range && player.isPlaying()) {
        pause();
        m_hasJustPaused = true;
    } else if (range && player.destination() < range->last) {
        const std::optional<StepNumber> paused = pausedAt();
        if (skips) {
            player.seek(range->last);
        } else if (range->goesByHand() || (paused && player.destination() < *paused + mostStepsByHand)) {
            player.stepForward();
        } else {
            m_pause = {};
            range->hasSpeed ? player.playSteadilyTo(range->last) : player.playTo(range->last);
        }
    } else if (const int next = m_document.lessonPlace() + 1; next < std::ssize(m_document.lesson())) {
        showScene(next, false);
    } else {
        m_document.session().announce(Document::tr("That is the end of the lesson."), Tone::Good);
    }
}

void Clicker::goBack() {
    Player& player = m_document.player();
    const std::optional<SceneSteps> range = presentRange(m_document);
    const bool insideScene = range && player.destination() > range->first;
    m_hasJustPaused = false;
    if (range && player.isPlaying()) {
        pause();
    } else if (m_document.lesson().empty() || (insideScene && (range->goesByHand() || pausedAt()))) {
        player.stepBack();
    } else if (insideScene) {
        player.seek(range->first);
    } else if (const int previous = m_document.lessonPlace() - 1; previous >= 0) {
        showScene(previous, true);
    }
}

void Clicker::pause() {
    m_document.player().pause();
    m_pause = {m_document.lessonPlace(), m_document.player().destination()};
}

std::optional<StepNumber> Clicker::pausedAt() const {
    return m_pause.scene == m_document.lessonPlace() ? std::optional(m_pause.step) : std::nullopt;
}

void Clicker::showScene(int place, bool atItsEnd) {
    m_pause = {};
    m_document.showLessonScene(place, atItsEnd ? m_document.lesson().at(place).untilStep : std::nullopt);
}

QString captionOnShow(const Document& document) {
    const LessonScene* scene = document.sceneOnShow();
    return scene ? scene->caption.text() : QString();
}

} // namespace triptych::ui
