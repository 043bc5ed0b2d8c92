#include "ui/document/lesson_giving.h"

#include "ui/document/document.h"

#include <algorithm>

namespace triptych::ui {

namespace {

/// With more steps than this, one press plays them all.
constexpr int mostStepsByHand = 16;

struct SceneSteps {
    StepNumber first = 0;
    StepNumber last = 0;

    [[nodiscard]] bool goesByHand() const { return last - first <= mostStepsByHand; }
};

const LessonScene* presentScene(const Document& document) {
    if (document.lessonPlace() < 0 || document.isAwayFromLesson()) {
        return nullptr;
    }
    const LessonScene& scene = document.lesson().at(document.lessonPlace());
    return scene.snapshot.kind == &document.session().kind() ? &scene : nullptr;
}

/// Nothing when the scene has no steps to go through, or the teacher has moved to another view.
std::optional<SceneSteps> presentRange(const Document& document) {
    const LessonScene* scene = presentScene(document);
    const Session& session = document.session();
    if (!scene || !scene->untilStep) {
        return std::nullopt;
    }
    const QString view =
        scene->snapshot.view.isEmpty() ? firstViewOf(session.kind(), Mode::Watch) : scene->snapshot.view;
    if (view != session.viewId()) {
        return std::nullopt;
    }
    const StepNumber length = document.player().length();
    return SceneSteps{std::min(scene->snapshot.step, length), std::min(*scene->untilStep, length)};
}

} // namespace

void goOn(Document& document) {
    Player& player = document.player();
    if (document.lesson().empty()) {
        player.stepForward();
        return;
    }
    const std::optional<SceneSteps> range = presentRange(document);
    if (range && document.session().isBusy() && player.length() == 0) {
        return; // The scene's steps are still being worked out, and must not be skipped.
    }
    if (range && player.isPlaying()) {
        player.seek(range->last);
    } else if (range && player.destination() < range->last) {
        range->goesByHand() ? player.stepForward() : player.playTo(range->last);
    } else if (const int next = document.lessonPlace() + 1; next < std::ssize(document.lesson())) {
        document.showLessonScene(next, document.lesson()[next].snapshot.step);
    } else {
        document.session().announce(Document::tr("That is the end of the lesson."), Tone::Good);
    }
}

void goBack(Document& document) {
    Player& player = document.player();
    const std::optional<SceneSteps> range = presentRange(document);
    const bool insideScene = range && player.destination() > range->first;
    if (document.lesson().empty() || (insideScene && range->goesByHand())) {
        player.stepBack();
    } else if (insideScene) {
        player.seek(range->first);
    } else if (const int previous = document.lessonPlace() - 1; previous >= 0) {
        const LessonScene& scene = document.lesson()[previous];
        document.showLessonScene(previous, scene.untilStep.value_or(scene.snapshot.step));
    }
}

void addSceneOnShow(Document& document) {
    LessonScene added{document.session().snapshot(), std::nullopt, {}};
    // A question is of little use without its answer, which is the next step.
    if (document.session().mode() == Mode::Predict && added.snapshot.step < document.player().length()) {
        added.untilStep = added.snapshot.step + 1;
    }
    Lesson lesson = document.lesson();
    const int place =
        document.lessonPlace() < 0 ? static_cast<int>(lesson.size()) : document.lessonPlace() + 1;
    lesson.insert(lesson.begin() + place, std::move(added));
    document.setLesson(std::move(lesson), place, Document::tr("Add a scene"));
    document.markShownAsKept();
}

QString captionOnShow(const Document& document) {
    const LessonScene* scene = presentScene(document);
    return scene ? scene->caption.text() : QString();
}

} // namespace triptych::ui
