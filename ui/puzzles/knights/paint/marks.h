#pragma once

#include "core/knights/gathering.h"
#include "ui/puzzles/knights/paint/board_painter.h"

/// What points at a square.
namespace triptych::ui::knights {

/// An outline just inside the square, or a ring around one too small for that.
void paintFrame(const BoardPainter& board, Cell square, const QColor& colour);
/// A frame with a rim, which shows on any colour of a heat map.
void paintRimmedFrame(const BoardPainter& board, Cell square, const QColor& colour);
void paintMeetingSquare(const BoardPainter& board, Cell square);
/// The flag on a disc, where the routes end.
void paintMeetingPin(const BoardPainter& board, Cell square);
/// The meeting square and the pickup square.
void paintGoals(const BoardPainter& board, const Gathering& gathering);
/// Where the selected piece may go. Mounting is marked with a small knight, and a piece there is ringed.
void paintTarget(const BoardPainter& board, const Position& position, const Move& move);
/// A square that is out of reach.
void paintHatching(QPainter& painter, const QRectF& box, const Theme& theme);
/// A few words on a tag above the square.
void paintTag(const BoardPainter& board, Cell square, const QString& text, const QColor& colour);

} // namespace triptych::ui::knights
