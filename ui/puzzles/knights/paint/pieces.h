#pragma once

#include "ui/puzzles/knights/core_names.h"

#include <QColor>
#include <QRectF>

class QPainter;

/// The pieces' shapes. Each fills a square box.
namespace triptych::ui::knights {

void drawKnight(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline);
void drawKing(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline);
/// The mark of a meeting square.
void drawFlag(QPainter& painter, const QRectF& box, const QColor& colour);

} // namespace triptych::ui::knights
