#pragma once

#include "ui/export/animation.h"
#include "ui/export/handout.h"
#include "ui/export/page/web_page.h"
#include "ui/export/picture.h"
#include "ui/export/storyboard.h"
#include "ui/export/worksheet.h"

#include <variant>

namespace triptych::ui {

/// Anything that can be exported. It owns all that it needs, so it may go to another thread.
using Material = std::variant<Picture, Animation, Storyboard, Worksheet, WebPage, Handout>;

/// A refusal, a failure or a cancellation leaves whatever was at `path` as it was.
[[nodiscard]] inline FileResult<SaveEnd> saveMaterial(const Material& material, const QString& path,
                                                      const Progress& progress = {}) {
    return std::visit([&](const auto& chosen) { return save(chosen, path, progress); }, material);
}

} // namespace triptych::ui
