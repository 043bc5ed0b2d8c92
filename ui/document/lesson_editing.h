#pragma once

#include "ui/document/lesson.h"

/// Changes to the lesson. Each is one undo step, and a new scene goes after the present one.
namespace triptych::ui {

class Document;

void addSceneOnShow(Document& document);
void addScene(Document& document, const LessonScene& scene);

// These act on the present scene, and do nothing without one.
void duplicateScene(Document& document);
void removeScene(Document& document);
void moveScene(Document& document, int place);
/// Gives it the board, view and step on show. Its words stay.
void updateScene(Document& document);

/// How what is on show differs from the present scene.
enum class SceneChange {
    None,
    /// At another of the scene's own steps, as while the lesson is given.
    Stepped,
    Changed,
};

[[nodiscard]] SceneChange changeToScene(const Document& document);
/// What `updateScene` would make of the present scene.
[[nodiscard]] LessonScene updatedScene(const Document& document);

} // namespace triptych::ui
