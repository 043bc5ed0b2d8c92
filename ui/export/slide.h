#pragma once

#include "ui/common/programs/code_language.h"
#include "ui/paint/canvas.h"

#include <QImage>

namespace triptych::ui {

class Session;

/// A view that stands on its own: the board with its headline, its sentence and the step.
/// It is what PNG, SVG and each frame of a GIF show. Its layout is the same at every moment.
struct Slide {
    QSize size;
    Theme theme;
    /// In place of the step's sentence.
    QString caption{};
    CodeLanguage code = CodeLanguage::Pseudocode;
};

// With a board `beside`, each has half of the slide. The caption goes to the first.
void paintVectorSlide(QPainter& painter, const Slide& slide, const Session& session, Moment moment,
                      const Session* beside);
[[nodiscard]] QImage imageOf(const Slide& slide, const Session& session, Moment moment,
                             const Session* beside = nullptr);

/// The puzzle's, and the view's if it has one.
[[nodiscard]] QString titleOf(const Session& session);

} // namespace triptych::ui
