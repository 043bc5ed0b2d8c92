#include "ui/shell/lesson/scene_keeper.h"

#include "ui/document/lesson_editing.h"
#include "ui/shell/commands/saver.h"
#include "ui/shell/window_model.h"

#include <algorithm>

namespace triptych::ui {

SceneKeeper::SceneKeeper(WindowModel& model, Saver& saver)
    : Banner(model, "sceneKeeper"), m_windowModel(model), m_saver(saver) {
    Document& document = model.document();
    connect(&document, &Document::aboutToLeaveScene, this, &SceneKeeper::offerAfterLeaving);
    connect(&document, &Document::saved, this, &SceneKeeper::offerAfterSaving);
    connect(&document, &Document::lessonChanged, this,
            [this, &document] { setVisible(!isHidden() && !document.lesson().empty()); });
    connect(&model.appearance(), &Appearance::changed, this,
            [this, &model] { setVisible(!isHidden() && !model.appearance().isPresenting()); });
}

void SceneKeeper::offerAfterLeaving() {
    Document& document = m_windowModel.document();
    if (!hasChangeToKeep()) {
        return;
    }
    // Scenes may be moved and reworded before the offer is taken, so this one is found by its board.
    const Snapshot old = document.lesson().at(document.lessonPlace()).snapshot;
    const auto keep = [&document, old, left = document.lessonPlace(), updated = updatedScene(document)] {
        Lesson lesson = document.lesson();
        const bool isInPlace = left < std::ssize(lesson) && lesson[left].snapshot == old;
        auto scene =
            isInPlace ? lesson.begin() + left : std::ranges::find(lesson, old, &LessonScene::snapshot);
        if (scene == lesson.end()) {
            scene = lesson.insert(scene, updated);
        }
        scene->snapshot = updated.snapshot;
        scene->beside = updated.beside;
        scene->untilStep = updated.untilStep;
        document.setLessonAndShow(lesson, static_cast<int>(scene - lesson.begin()),
                                  Document::tr("Update a scene"));
    };
    offer(tr("Your change to scene %1 is not in the lesson.").arg(document.lessonPlace() + 1),
          {{"keepSceneChange", tr("Keep it"), keep}}, Tone::Warning);
}

void SceneKeeper::offerAfterSaving() {
    Document& document = m_windowModel.document();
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

bool SceneKeeper::hasChangeToKeep() const {
    // What is tried out in front of a class is not meant for the lesson.
    return !m_windowModel.appearance().isPresenting() &&
           changeToScene(m_windowModel.document()) == SceneChange::Changed;
}

} // namespace triptych::ui
