#pragma once

#include "ui/common/programs/code_language.h"
#include "ui/document/snapshot.h"

#include <QImage>

namespace triptych::ui {

class Session;

/// Whether a figure or code shares the room with the board.
[[nodiscard]] bool hasSidePanels(const Session& session);

/// The board, its figure, and the code with its lit line, laid out in `canvas.area`.
void paintView(QPainter& painter, const Canvas& canvas, const Session& session, Moment moment,
               CodeLanguage language);

/// An opaque image of what `paint` draws.
[[nodiscard]] QImage paintedImage(QSize size, QColor background, const std::function<void(QPainter&)>& paint);

/// A small picture of the board alone. It waits only briefly for a solution. Any thread may call it.
[[nodiscard]] QImage thumbnailOf(const Snapshot& snapshot, QSize size, const Theme& theme);

} // namespace triptych::ui
