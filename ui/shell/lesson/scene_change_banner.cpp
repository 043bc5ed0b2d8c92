#include "ui/shell/lesson/scene_change_banner.h"

#include "ui/document/lesson_editing.h"
#include "ui/shell/commands/saver.h"
#include "ui/shell/window_model.h"

#include <algorithm>

namespace triptych::ui {

SceneChangeBanner::SceneChangeBanner(WindowModel& model, Saver& saver)
    : Banner(model, "sceneChangeBanner"), m_saver(saver) {
    Document& document = model.document();
    connect(&document, &Document::aboutToLeaveScene, this, &SceneChangeBanner::noteChangeLeft);
    connect(&document, &Document::saved, this, &SceneChangeBanner::offerAfterSaving);
    connect(&document, &Document::lessonChanged, this, &SceneChangeBanner::offerChangesLeft);
    connect(&model.appearance(), &Appearance::changed, this, &SceneChangeBanner::offerChangesLeft);
    connect(this, &Banner::closed, this, [this] { m_left.clear(); });
}

int SceneChangeBanner::LeftChange::placeIn(const Lesson& lesson) const {
    if (place < std::ssize(lesson) && lesson[place].snapshot == old) {
        return place;
    }
    const auto moved = std::ranges::find(lesson, old, &LessonScene::snapshot);
    return moved == lesson.end() ? -1 : static_cast<int>(moved - lesson.begin());
}

void SceneChangeBanner::noteChangeLeft() {
    const Document& document = model().document();
    if (hasChangeToKeep()) {
        const int place = document.lessonPlace();
        std::erase_if(m_left,
                      [&](const LeftChange& change) { return change.placeIn(document.lesson()) == place; });
        m_left.push_back({document.lesson().at(place).snapshot, place, updatedScene(document)});
    }
}

void SceneChangeBanner::offerChangesLeft() {
    const Lesson& lesson = model().document().lesson();
    std::erase_if(m_left, [&](const LeftChange& change) { return change.placeIn(lesson) < 0; });
    if (m_left.empty() || model().appearance().isPresenting()) {
        hide();
        return;
    }
    QStringList numbers;
    for (const LeftChange& change : m_left) {
        numbers += QString::number(change.placeIn(lesson) + 1);
    }
    offer(tr("Your change to scene %1 is not in the lesson.").arg(numbers.join(", ")),
          {{"keepSceneChange", tr("Keep it"), [this] { keepChangesLeft(); }}}, Tone::Warning);
}

void SceneChangeBanner::keepChangesLeft() {
    Document& document = model().document();
    Lesson lesson = document.lesson();
    int place = -1;
    for (const LeftChange& change : std::exchange(m_left, {})) {
        place = change.placeIn(document.lesson());
        LessonScene& scene = lesson.at(place);
        scene.snapshot = change.updated.snapshot;
        scene.beside = change.updated.beside;
        scene.untilStep = change.updated.untilStep;
    }
    if (place >= 0) {
        document.setLessonAndShow(lesson, place, Document::tr("Update a scene"));
    }
}

void SceneChangeBanner::offerAfterSaving() {
    Document& document = model().document();
    if (!hasChangeToKeep()) {
        return;
    }
    const auto updateAndSave = [this, &document] {
        updateScene(document);
        m_saver.save();
    };
    offer(tr("Saved, but scene %1 is as it was before your change.").arg(document.lessonPlace() + 1),
          {{"updateAndSave", tr("Update and save"), updateAndSave}}, Tone::Warning);
}

bool SceneChangeBanner::hasChangeToKeep() const {
    // What is tried out in front of a class is not meant for the lesson.
    return !model().appearance().isPresenting() && changeToScene(model().document()) == SceneChange::Changed;
}

} // namespace triptych::ui
