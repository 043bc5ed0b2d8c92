#include "ui/document/document.h"

// The members of Document that deal with its lesson.
namespace triptych::ui {

const LessonScene* Document::sceneOnShow() const {
    if (lessonPlace() < 0 || m_contents.awayFromLesson) {
        return nullptr;
    }
    const LessonScene& scene = lesson().at(lessonPlace());
    return scene.isCard() || scene.snapshot.kind == &m_shown->kind() ? &scene : nullptr;
}

const LessonScene* Document::cardOnShow() const {
    const LessonScene* scene = sceneOnShow();
    return scene && scene->isCard() ? scene : nullptr;
}

void Document::setLesson(Lesson lesson, int place, const QString& description) {
    replace({.contents = Contents{std::move(lesson), place, m_contents.file, false, m_contents.beside}},
            description);
}

void Document::setLessonAndShow(Lesson lesson, int place, const QString& description) {
    emit aboutToLeaveScene();
    showScene({std::move(lesson), place, m_contents.file}, {}, description, Unmerged);
}

void Document::typeScene(const LessonScene& scene) {
    Contents contents = m_contents;
    contents.lesson.at(lessonPlace()) = scene;
    replace({.contents = contents}, tr("Change a scene"), TypingScene);
}

void Document::closeLesson() {
    replace({.contents = Contents{}}, tr("Close the lesson"));
}

void Document::showLessonScene(int place, std::optional<StepNumber> step) {
    emit aboutToLeaveScene();
    showScene({lesson(), place, m_contents.file}, step, tr("Show the lesson"), GivingLesson);
}

void Document::showScene(Contents contents, std::optional<StepNumber> step, const QString& description,
                         int mergeKey) {
    const LessonScene scene = contents.lesson.at(contents.lessonPlace);
    if (scene.isCard()) {
        player().pause();
        replace({.contents = contents}, description, mergeKey);
        return;
    }
    Snapshot snapshot = scene.snapshot;
    snapshot.step = step.value_or(snapshot.step);
    contents.beside = scene.beside;
    if (contents.beside) {
        contents.beside->step = snapshot.step;
    }
    replace({{snapshot}, contents}, description, mergeKey);
    setSpeed(scene.speed);
}

void Document::leaveCard() {
    if (cardOnShow()) {
        m_contents.awayFromLesson = true;
        emit changed(everything);
        emit lessonChanged();
    }
}

} // namespace triptych::ui
