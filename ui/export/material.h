#pragma once

#include "ui/common/files/saving.h"
#include "ui/export/animation.h"
#include "ui/export/handout.h"
#include "ui/export/page/web_page.h"
#include "ui/export/picture.h"
#include "ui/export/storyboard.h"
#include "ui/export/worksheet.h"

#include <variant>

namespace triptych::ui {

/// Anything that can be exported. It owns all that it needs and solves its puzzles for itself, so it may go
/// to another thread. Each has a `writeMaterial`, which just returns early after a stop request.
using Material = std::variant<Picture, Animation, Storyboard, Worksheet, WebPage, Handout>;

/// A refusal, a failure or a cancellation leaves whatever was at `path` as it was.
[[nodiscard]] inline FileResult<SaveEnd> saveMaterial(const Material& material, const QString& path,
                                                      const Progress& progress = {}) {
    FileResult<void> written;
    FileResult<SaveEnd> end = saveStreamed(path, [&](QIODevice& file) {
        written =
            std::visit([&](const auto& chosen) { return writeMaterial(chosen, file, progress); }, material);
        return written && progress.reach(1, 1);
    });
    // A full disk or a stop request also makes the writing fail, and is then the cause to report.
    if (end && !written && !progress.stop.stop_requested()) {
        return tl::unexpected(written.error());
    }
    return end;
}

} // namespace triptych::ui
