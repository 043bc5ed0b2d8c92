#pragma once

#include "ui/puzzles/links/paint/board_painter.h"

/// What the views paint over the board to point things out.
namespace triptych::ui::links {

/// An outline round the cell, large enough to be found on the largest board.
void markCell(const BoardPainter& board, Cell cell, const QColor& colour);
/// A cross in each cell: these stay empty.
void markHoles(const BoardPainter& board, const std::vector<Cell>& cells, const QColor& colour);
/// A dashed line between two cells that cannot reach each other, and an outline round each.
void markSeparated(const BoardPainter& board, Cell one, Cell other, const QColor& colour);
/// A dashed ring round an end that still lacks something.
void markWaiting(const BoardPainter& board, Cell cell, const QColor& colour);
/// A dot on the tip of a path, where the last move ended.
void markTip(const BoardPainter& board, const Picture& picture, Cell cell);
/// A place where the pair's path may go next, with a sign such as "?" or none.
void markWay(const BoardPainter& board, Cell cell, int pair, const QString& sign = {});
/// A number or a letter in the middle of the cell, if the cell is large enough for it.
void markText(const BoardPainter& board, Cell cell, const QString& text, const QColor& colour);
/// Tints the cells.
void markArea(const BoardPainter& board, const std::vector<Cell>& cells, const QColor& colour,
              double opacity = 0.2);
/// An outline round the cells from `first`, at the top left, to `last`.
void markWindow(const BoardPainter& board, Cell first, Cell last, const QColor& colour);
/// A bar across a side through which no path can pass.
void markClosedSide(const BoardPainter& board, Cell cell, Side side, const QColor& colour);
/// A small cross on the edge between two neighbours: no path goes this way.
void markUnusedEdge(const BoardPainter& board, Cell from, Cell to, const QColor& colour);
/// A dashed line through the cells, for a path that is gone or only supposed.
void markGhost(const BoardPainter& board, const Path& cells, const QColor& colour);
void markArrow(const BoardPainter& board, Cell from, Cell to, const QColor& colour);
/// A few characters on the cell's corner.
void markBadge(const BoardPainter& board, Cell cell, const QString& text, const QColor& colour);

} // namespace triptych::ui::links
