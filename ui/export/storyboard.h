#pragma once

#include "ui/common/programs/code_language.h"
#include "ui/export/progress.h"
#include "ui/export/step_range.h"
#include "ui/paint/theme.h"

#include <vector>

namespace triptych::ui {

inline constexpr int mostStoryboardPictures = 300;

/// A PDF of pictures, each with its sentence. Two boards share a row, and count as one picture.
struct Storyboard {
    enum class Pictures { EachStep, EachChapter };

    Snapshot snapshot;
    StepRange range{};
    Pictures pictures = Pictures::EachStep;
    Theme theme = printTheme();
    /// Stands under the title.
    QString caption{};
    CodeLanguage code = CodeLanguage::Pseudocode;
    std::optional<Snapshot> beside{};
};

/// The steps that get a picture, or why there would be too many. The range has been `fitted`.
[[nodiscard]] FileResult<std::vector<StepNumber>>
storyboardSteps(StepRange range, Storyboard::Pictures pictures, const std::vector<StepNumber>& chapterStarts);

[[nodiscard]] FileResult<void> writeMaterial(const Storyboard& storyboard, QIODevice& file,
                                             const Progress& progress);

} // namespace triptych::ui
