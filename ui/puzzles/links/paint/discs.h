#pragma once

#include "ui/paint/theme.h"
#include "ui/puzzles/links/core_names.h"

#include <QRectF>

class QPainter;

/// Discs that fill their box: a path's joints, its ends, and the output's numbers.
namespace triptych::ui::links {

void drawDisc(QPainter& painter, const QRectF& box, const QColor& colour);
void drawRingedDisc(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& ring);
void drawOnDisc(QPainter& painter, const QRectF& box, const QString& text, const QColor& colour);
/// Lettered, if there is room.
void drawEndDisc(QPainter& painter, const QRectF& box, const QString& label, const QColor& colour,
                 const Theme& theme);

} // namespace triptych::ui::links
