#pragma once

#include "ui/document/lesson.h"
#include "ui/export/progress.h"
#include "ui/export/slide.h"

#include <optional>

namespace triptych::ui {

inline constexpr QSize usualPictureSize(1920, 1080);

struct Picture {
    enum class Format { Png, Svg };

    Snapshot snapshot;
    Slide slide;
    Format format = Format::Png;
    /// In place of the snapshot's own. Unlike that, it is refused if it lies past the end.
    std::optional<StepNumber> step{};
    std::optional<Snapshot> beside{};
    /// In place of the boards.
    std::optional<LessonScene> card{};
};

/// What the file's suffix asks for, in either letter case.
[[nodiscard]] std::optional<Picture::Format> pictureFormatOf(const QString& path);

[[nodiscard]] FileResult<void> writeMaterial(const Picture& picture, QIODevice& file,
                                             const Progress& progress);

} // namespace triptych::ui
