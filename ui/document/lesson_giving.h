#pragma once

#include <QString>

/// What a presenter's clicker does. With no lesson open, it steps through the view on show.
namespace triptych::ui {

class Document;

/// On through the scene's steps, and then to the next scene.
void goOn(Document& document);
void goBack(Document& document);

/// After the lesson's present scene.
void addSceneOnShow(Document& document);

/// The caption of the lesson's present scene, for as long as its puzzle is on show.
[[nodiscard]] QString captionOnShow(const Document& document);

} // namespace triptych::ui
