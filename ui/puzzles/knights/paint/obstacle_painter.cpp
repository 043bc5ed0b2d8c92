#include "ui/puzzles/knights/paint/obstacle_painter.h"

#include "ui/paint/shapes.h"
#include "ui/puzzles/knights/paint/marks.h"

namespace triptych::ui::knights {

void paintObstacle(const BoardPainter& board, const Position& position, const Obstacle& obstacle) {
    board.paintSquares();
    for (const Cell knight : {obstacle.knight, obstacle.other}) {
        const QColor colour = board.colourOfKnight(occupantsOf(position, knight).top);
        const DistanceTable reach = jumpsFrom(position.size, knight);
        // One knight's squares get discs and the other's tiles, so that colour is not the only cue.
        const double radius = knight == obstacle.knight ? board.side() : 0;
        board.layout().forCellsIn(board.canvas().visible, [&](Cell square) {
            if (reach.reaches(square) && square != knight) {
                const QRectF mark = scaled(board.layout().rectOf(square), 0.3);
                board.fill(square, faded(colour, 0.2));
                drawBox(board.painter(), mark, radius, colour);
            }
        });
        paintFrame(board, knight, board.theme().bad);
    }
    board.paintPieces(position);
}

} // namespace triptych::ui::knights
