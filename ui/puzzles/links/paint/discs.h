#pragma once

#include "ui/paint/canvas.h"
#include "ui/puzzles/links/core_names.h"

#include <QRectF>

class QPainter;

/// Discs that fill their box: a path's joints, its ends, and the output's numbers.
namespace triptych::ui::links {

/// The most of a disc's height that its text may take.
inline constexpr double letterShareOfSmallDisc = 0.8;

void drawDisc(QPainter& painter, const QRectF& box, const QColor& colour);
void drawRingedDisc(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& ring);
void drawOnDisc(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour,
                const Canvas& canvas);
/// Lettered, if there is room.
void drawEndDisc(QPainter& painter, const QRectF& box, const QString& label, const QColor& colour,
                 const Canvas& canvas);

} // namespace triptych::ui::links
