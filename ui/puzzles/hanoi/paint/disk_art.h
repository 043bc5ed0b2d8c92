#pragma once

#include "ui/paint/canvas.h"
#include "ui/puzzles/hanoi/core_names.h"

#include <QRectF>

class QPainter;

namespace triptych::ui::hanoi {

[[nodiscard]] QColor fillOf(Colour colour, const Theme& theme);
/// The colour as a line or a dot, which has no outline to set it off from a card.
[[nodiscard]] QColor strokeOf(Colour colour, const Theme& theme);
[[nodiscard]] QColor woodOf(const Theme& theme);

/// The rule as a picture: a star for any way, a turning arrow, or an arrow with two heads.
void drawRuleSymbol(QPainter& painter, const QRectF& box, Colour colour, const QColor& ink);
/// The disk without its number and symbol.
void drawDiskBody(QPainter& painter, const QRectF& box, Colour colour, const Theme& theme);
/// A short disk with its symbol, for legends.
void drawColourChip(QPainter& painter, const QRectF& box, Colour colour, const Theme& theme);
/// The corner radius of a disk, for marks that follow its shape.
[[nodiscard]] double roundingOf(const QRectF& disk);

/// The mark of a forbidden move.
void drawForbiddenSign(QPainter& painter, QPointF centre, double radius, const Theme& theme);

/// A position, small and plain, on pegs that hold `levels` disks. It may have only the largest disks.
void drawThumbnail(QPainter& painter, const QRectF& box, const std::vector<Colour>& colours,
                   const Position& position, int levels, const Canvas& canvas);

} // namespace triptych::ui::hanoi
