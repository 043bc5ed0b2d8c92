#pragma once

#include "ui/document/lesson.h"
#include "ui/export/progress.h"
#include "ui/paint/theme.h"

namespace triptych::ui {

/// One HTML file that plays a lesson in a browser, with no network. The teacher's notes are left out.
struct WebPage {
    /// A single view is a lesson of one scene.
    Lesson lesson;
    Theme theme = lightTheme();
    /// The language that the listings open in.
    CodeLanguage code = CodeLanguage::Pseudocode;
};

[[nodiscard]] FileResult<void> writeMaterial(const WebPage& page, QIODevice& file, const Progress& progress);

} // namespace triptych::ui
