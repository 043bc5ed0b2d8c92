#include "ui/document/lesson_editing.h"

#include "ui/document/document.h"

#include <algorithm>

namespace triptych::ui {

namespace {

bool showsTheSameAs(const Session& session, const Snapshot& snapshot) {
    const PuzzleState& state = session.state();
    return snapshot.kind == &session.kind() && snapshot.viewId() == session.viewId() &&
           state.hasBoardOf(*snapshot.state) && state.hasAttemptOf(*snapshot.state) &&
           state.hasSettingsOf(*snapshot.state) && state.answer == snapshot.state->answer;
}

LessonScene withWhatIsOnShow(LessonScene scene, const Document& document) {
    const StepNumber firstBefore = scene.snapshot.step;
    const bool keepsView = !scene.isCard() && scene.snapshot.viewId() == document.session().viewId();
    scene.snapshot = document.session().snapshot();
    scene.snapshot.step = document.leader().snapshot().step;
    scene.beside = document.beside() ? std::optional(document.beside()->snapshot()) : std::nullopt;
    // A question is of little use without its answer, which is the next step.
    if (document.session().mode() == Mode::Predict && (!keepsView || scene.snapshot.step != firstBefore)) {
        scene.untilStep = scene.snapshot.step == lastStep ? lastStep : scene.snapshot.step + 1;
    } else if (scene.untilStep && (!keepsView || *scene.untilStep <= scene.snapshot.step)) {
        scene.untilStep = lastStep;
    }
    return scene;
}

/// The lesson with that scene in it, and the scene's place.
std::pair<Lesson, int> withSceneAdded(const Document& document, const LessonScene& scene) {
    Lesson lesson = document.lesson();
    const int place =
        document.lessonPlace() < 0 ? static_cast<int>(lesson.size()) : document.lessonPlace() + 1;
    lesson.insert(lesson.begin() + place, scene);
    return {lesson, place};
}

} // namespace

void addSceneOnShow(Document& document) {
    const auto [lesson, place] = withSceneAdded(document, withWhatIsOnShow({}, document));
    document.setLesson(lesson, place, Document::tr("Add a scene"));
    document.markShownAsKept();
}

void addScene(Document& document, const LessonScene& scene) {
    const auto [lesson, place] = withSceneAdded(document, scene);
    document.setLessonAndShow(lesson, place, Document::tr("Add a scene"));
}

void duplicateScene(Document& document) {
    if (document.lessonPlace() >= 0) {
        addScene(document, document.lesson().at(document.lessonPlace()));
    }
}

void removeScene(Document& document) {
    if (document.lessonPlace() < 0) {
        return;
    }
    Lesson lesson = document.lesson();
    lesson.erase(lesson.begin() + document.lessonPlace());
    const int next = std::min(document.lessonPlace(), static_cast<int>(lesson.size()) - 1);
    const QString description = Document::tr("Delete a scene");
    next < 0 ? document.setLesson(lesson, next, description)
             : document.setLessonAndShow(lesson, next, description);
}

void moveScene(Document& document, int place) {
    const int from = document.lessonPlace();
    Lesson lesson = document.lesson();
    if (from >= 0 && place != from && place >= 0 && place < std::ssize(lesson)) {
        lesson.erase(lesson.begin() + from);
        lesson.insert(lesson.begin() + place, document.lesson().at(from));
        document.setLesson(lesson, place, Document::tr("Move a scene"));
    }
}

void updateScene(Document& document) {
    if (const int place = document.lessonPlace(); place >= 0 && !document.lesson().at(place).isCard()) {
        Lesson lesson = document.lesson();
        lesson.at(place) = updatedScene(document);
        document.setLesson(lesson, place, Document::tr("Update a scene"));
        document.markShownAsKept();
    }
}

SceneChange changeToScene(const Document& document) {
    if (document.lessonPlace() < 0 || document.lesson().at(document.lessonPlace()).isCard()) {
        return SceneChange::None;
    }
    const LessonScene& scene = document.lesson().at(document.lessonPlace());
    const Session* beside = document.beside();
    const bool hasSameBeside =
        beside && scene.beside ? showsTheSameAs(*beside, *scene.beside) : !beside && !scene.beside;
    if (!hasSameBeside || !showsTheSameAs(document.session(), scene.snapshot)) {
        return SceneChange::Changed;
    }
    const StepNumber step = document.player().destination();
    const StepNumber first = std::min(scene.snapshot.step, document.player().length());
    if (step == first || document.session().isPreparing() || (beside && beside->isPreparing())) {
        return SceneChange::None;
    }
    return first < step && step <= scene.untilStep.value_or(first) ? SceneChange::Stepped
                                                                   : SceneChange::Changed;
}

LessonScene updatedScene(const Document& document) {
    return withWhatIsOnShow(document.lesson().at(document.lessonPlace()), document);
}

} // namespace triptych::ui
