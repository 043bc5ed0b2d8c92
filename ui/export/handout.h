#pragma once

#include "ui/document/lesson.h"
#include "ui/export/progress.h"
#include "ui/paint/theme.h"

namespace triptych::ui {

/// A whole lesson as a PDF for students. A question has room for its answer, and the notes are left out.
struct Handout {
    Lesson lesson;
    Theme theme = printTheme();
    CodeLanguage code = CodeLanguage::Pseudocode;
};

[[nodiscard]] FileResult<void> writeMaterial(const Handout& handout, QIODevice& file,
                                             const Progress& progress);

} // namespace triptych::ui
