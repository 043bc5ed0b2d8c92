#include "ui/puzzles/links/paint/board_painter.h"

#include "core/links/scoring.h"
#include "core/links/solver/proof.h"
#include "ui/paint/lettering.h"
#include "ui/paint/motion.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/links/paint/discs.h"

#include <QPainter>
#include <QScopeGuard>

#include <algorithm>
#include <cmath>

namespace triptych::ui::links {

namespace {

enum class StampKind : quint64 { Joint, End, EnlargedEnd, Number };

quint64 stampKey(StampKind kind, quint64 value) {
    return value << 2U | static_cast<quint64>(kind);
}

/// Of the smallest disc that holds a letter. Ends are enlarged to it where the cells are smaller.
double letteredDiameter(const Canvas& canvas) {
    return std::ceil(canvas.type().caption() / letterShareOfSmallDisc);
}

/// Moves discs that would hide each other's letters apart, by less than their radius.
void pushApart(std::vector<QPointF>& centres, double diameter) {
    // Every two are compared, in every frame.
    constexpr std::size_t mostDiscs = 200;
    if (centres.size() > mostDiscs) {
        return;
    }
    const double wanted = diameter * 0.9;
    for (std::size_t one = 0; one < centres.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            const QPointF gap = centres[one] - centres[other];
            if (const double squared = QPointF::dotProduct(gap, gap);
                squared > 0 && squared < wanted * wanted) {
                const QPointF push = gap * (wanted / std::sqrt(squared) - 1) / 2;
                centres[one] += push;
                centres[other] -= push;
            }
        }
    }
}

/// While the result lives, rectangles snap to pixels: they then meet with no seam, and fill far more quickly.
[[nodiscard]] auto sharpEdges(QPainter& painter) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    return qScopeGuard([&painter] { painter.setRenderHint(QPainter::Antialiasing); });
}

} // namespace

GridLayout layoutOf(GridSize size, const Canvas& canvas) {
    const double text = canvas.textSize;
    const double numbers = text * (size.rows < 100 ? 2.2 : 2.8);
    const QRectF room = canvas.area.adjusted(numbers, text * 2, -text * 1.2, -text);
    // The cells of a tiny board would be absurdly large.
    double side = std::min(room.width() / std::max(3, size.columns), room.height() / std::max(3, size.rows));
    // Cells of uneven widths shimmer, which is worth a little room to avoid.
    if (std::floor(side) >= side * 0.84) {
        side = std::floor(side);
    }
    return {size, boxAround(room.center(), size.columns * side, size.rows * side)};
}

BoardPainter::BoardPainter(QPainter& painter, const Canvas& canvas, GridSize size, const Palette& palette)
    : m_painter(painter), m_canvas(canvas), m_palette(palette), m_layout(layoutOf(size, canvas)) {}

QRectF BoardPainter::endBox(Cell cell) const {
    const double side = cellSide();
    const double usual = centredWidth(side < 36 ? 0.86 : 0.72);
    const bool holdsALetter = usual * letterShareOfSmallDisc >= m_canvas.type().caption();
    return squareAround(m_layout.centreOf(cell), holdsALetter ? usual : side);
}

void BoardPainter::paintBoard(const Picture& picture) const {
    const double rim = theme().highContrast ? 2 : 1;
    const QRectF frame = m_layout.bounds().adjusted(-rim, -rim, rim + 1, rim + 1);
    drawBox(m_painter, frame, 3, theme().highContrast ? theme().text : theme().line);
    paintCoordinates();

    std::vector<Cell> cells;
    m_layout.forCellsIn(m_canvas.visible, [&](Cell cell) { cells.push_back(cell); });
    const auto sharp = sharpEdges(m_painter);
    m_painter.fillRect(m_layout.bounds(), isRoomy() ? gridColour() : theme().surface);
    paintGrounds(picture, cells);
    if (m_canvas.vector && isRoomy()) {
        strokeGridLines();
    }
    paintContents(picture, cells);
}

void BoardPainter::paintCells(const Picture& picture, const std::vector<Cell>& cells) const {
    const auto sharp = sharpEdges(m_painter);
    for (const Cell cell : cells) {
        m_painter.fillRect(m_layout.rectOf(cell), isRoomy() ? gridColour() : theme().surface);
    }
    paintGrounds(picture, cells);
    paintContents(picture, cells);
}

void BoardPainter::paintGrowing(const Picture& picture, const Move& move, double share) const {
    const QPointF from = m_layout.centreOf(move.from);
    drawLine(m_painter, from, between(from, m_layout.centreOf(move.to), share),
             roundPen(colourOf(move.pair), pipeWidth(picture.look())));
    paintTop(picture, move.from);
    paintTop(picture, move.to);
}

void BoardPainter::paintVeil() const {
    const auto sharp = sharpEdges(m_painter);
    m_painter.fillRect(m_layout.bounds() & m_canvas.visible, faded(theme().surface, 0.72));
}

void BoardPainter::paintLifted(const Picture& picture, int pair) const {
    std::vector<std::pair<Cell, std::uint8_t>> pieces;
    m_layout.forCellsIn(m_canvas.visible, [&](Cell cell) {
        const Tile& tile = picture.at(cell);
        if (tile.pair() == pair || tile.rival.pair == pair) {
            pieces.emplace_back(cell, tile.rival.pair == pair ? tile.rival.sides : tile.pipe.sides);
        }
    });
    const double width = pipeWidth(picture.look()) + 2 * std::floor(cellSide() / 30);
    const double outline = isRoomy() ? std::clamp(std::round(cellSide() / 24), 1.0, 3.0) : 0;
    for (const auto& [cell, sides] : pieces) {
        if (picture.at(cell).end != nobody) {
            drawDisc(m_painter, grown(endBox(cell), outline), theme().text);
        }
    }
    const auto sharp = sharpEdges(m_painter);
    for (const auto& [cell, sides] : pieces) {
        paintPipe(cell, sides, width + 2 * outline, theme().text);
    }
    for (const auto& [cell, sides] : pieces) {
        paintPipe(cell, sides, width, colourOf(pair));
    }
    for (const auto& [cell, sides] : pieces) {
        paintTop(picture, cell);
    }
}

void BoardPainter::paintEnlargedEnds(const std::vector<Pair>& pairs, int lifted) const {
    const double diameter = letteredDiameter(m_canvas);
    if (cellSide() >= diameter) {
        return;
    }
    const QSizeF board = m_layout.bounds().size();
    const bool roomForAll =
        2.0 * std::ssize(pairs) * diameter * diameter < 0.16 * board.width() * board.height();
    std::vector<int> owners;
    std::vector<QPointF> centres;
    for (int pair = 0; pair < std::ssize(pairs); ++pair) {
        for (const Cell end : pairs[pair].ends) {
            if ((roomForAll || pair == lifted) && m_canvas.visible.intersects(m_layout.rectOf(end))) {
                owners.push_back(pair);
                centres.push_back(m_layout.centreOf(end));
            }
        }
    }
    pushApart(centres, diameter);
    for (std::size_t index = 0; index < centres.size(); ++index) {
        const int pair = owners[index];
        const auto draw = [&](QPainter& painter, const QRectF& room) {
            drawDisc(painter, room, theme().text);
            drawEndDisc(painter, shrunk(room, 1), m_palette.labelOf(pair), colourOf(pair), m_canvas);
        };
        stamp(squareAround(centres[index], diameter + 2), stampKey(StampKind::EnlargedEnd, pair), draw);
    }
}

double BoardPainter::centredWidth(double share) const {
    const double side = cellSide();
    return isRoomy() ? side - 2 * std::round(side * (1 - share) / 2)
                     : std::max(1.0, std::round(side * share));
}

double BoardPainter::pipeWidth(Look look) const {
    if (theme().monochrome || look == Look::Chequered || look == Look::Numbered) {
        return centredWidth(cellSide() < 18 ? 0.32 : 0.2);
    }
    return centredWidth(cellSide() < 18 ? 0.5 : 0.34);
}

QColor BoardPainter::groundOf(const Picture& picture, Cell cell) const {
    const Theme& colours = theme();
    if (picture.at(cell).blocked) {
        return mixed(colours.surface, colours.text, colours.dark ? 0.3 : 0.72);
    }
    if (picture.look() == Look::Chequered) {
        if (colours.dark) {
            return isDark(cell) ? QColor(0x141518) : QColor(0x777B84);
        }
        return isDark(cell) ? mixed(colours.surface, colours.text, 0.42) : colours.surface;
    }
    const Tile& tile = picture.at(cell);
    if (tile.rival.sides != 0) {
        return mixed(colours.surface, colours.text, cellSide() < 24 ? 1 : 0.5);
    }
    if (tile.pipe.sides == 0 || tile.pipe.pair == nobody || colours.highContrast) {
        return colours.surface;
    }
    return mixed(colours.surface, colourOf(tile.pipe.pair), isRoomy() ? 0.15 : 0.3);
}

QColor BoardPainter::gridColour() const {
    return mixed(theme().line, theme().surface, cellSide() < 18 ? 0.5 : 0.15);
}

void BoardPainter::paintCoordinates() const {
    const double side = cellSide();
    const double size = side < 40 ? m_canvas.type().caption() : m_canvas.type().body;
    const qsizetype digits = QString::number(std::max(m_layout.size().rows, m_layout.size().columns)).size();
    const bool roomForAll = side >= size * (0.65 + 0.47 * static_cast<double>(digits));
    const int every = roomForAll ? 1 : 5 * static_cast<int>(std::ceil(size * 2.4 / side / 5));
    // Enlarged ends overhang the board.
    const QRectF bounds = grown(m_layout.bounds(), std::max(0.0, letteredDiameter(m_canvas) - side) * 0.65);
    Lettering lettering{size, theme().mutedText};
    for (int number = every; number <= m_layout.size().columns; number += every) {
        const double x = m_layout.centreOf({0, number - 1}).x();
        drawLabel(m_painter, {x - size * 2, bounds.top() - size * 1.8, size * 4, size * 1.5},
                  QString::number(number), lettering);
    }
    lettering.alignment = alignedRight;
    for (int number = every; number <= m_layout.size().rows; number += every) {
        const double y = m_layout.centreOf({number - 1, 0}).y();
        drawLabel(m_painter, {bounds.left() - size * 3.6, y - size, size * 3, size * 2},
                  QString::number(number), lettering);
    }
}

void BoardPainter::strokeGridLines() const {
    const QRectF bounds = m_layout.bounds();
    m_painter.setPen(flatPen(gridColour(), 1));
    for (int row = 1; row < m_layout.size().rows; ++row) {
        const double y = m_layout.rectOf({row, 0}).top() + 0.5;
        m_painter.drawLine(QPointF(bounds.left(), y), QPointF(bounds.right(), y));
    }
    for (int column = 1; column < m_layout.size().columns; ++column) {
        const double x = m_layout.rectOf({0, column}).left() + 0.5;
        m_painter.drawLine(QPointF(x, bounds.top()), QPointF(x, bounds.bottom()));
    }
}

void BoardPainter::paintGrounds(const Picture& picture, const std::vector<Cell>& cells) const {
    const double line = isRoomy() ? 1 : 0;
    for (const Cell cell : cells) {
        m_painter.fillRect(m_layout.rectOf(cell).adjusted(line, line, 0, 0), groundOf(picture, cell));
    }
}

void BoardPainter::paintContents(const Picture& picture, const std::vector<Cell>& cells) const {
    const double width = pipeWidth(picture.look());
    for (const Cell cell : cells) {
        const Tile& tile = picture.at(cell);
        if (tile.pipe.sides == 0) {
            continue;
        }
        const QColor colour = colourOf(tile.pipe.pair);
        paintPipe(cell, tile.pipe.sides, width,
                  picture.look() == Look::Pale ? mixed(colour, theme().surface, 0.5) : colour);
        if (tile.rival.sides != 0) {
            paintPipe(cell, tile.rival.sides, centredWidth(0.2), colourOf(tile.rival.pair));
        }
    }
    for (const Cell cell : cells) {
        paintObstacles(picture.at(cell), cell);
        paintTop(picture, cell);
    }
}

void BoardPainter::paintObstacles(const Tile& tile, Cell cell) const {
    const QRectF box = m_layout.rectOf(cell);
    if (tile.blocked && isRoomy()) {
        // Hatching tells it from a dark cell of the chessboard colouring.
        const QRectF inner = shrunk(box, 2);
        const QPointF middle = inner.center();
        const QPen pen(mixed(theme().surface, theme().text, 0.5));
        drawLine(m_painter, inner.bottomLeft(), inner.topRight(), pen);
        drawLine(m_painter, {inner.left(), middle.y()}, {middle.x(), inner.top()}, pen);
        drawLine(m_painter, {middle.x(), inner.bottom()}, {inner.right(), middle.y()}, pen);
    }
    // Each cell paints its own half of a wall, so that it can be painted again by itself.
    const double rest = box.width() - std::max(1.0, std::round(box.width() / 14));
    for (const Side side : allSides) {
        if ((tile.walls & side) != 0) {
            const Cell out = neighbour({}, side);
            m_painter.fillRect(box & box.translated(QPointF(out.column, out.row) * rest), theme().text);
        }
    }
}

void BoardPainter::paintPipe(Cell cell, std::uint8_t sides, double width, const QColor& colour) const {
    const QRectF box = m_layout.rectOf(cell);
    const QPointF centre = box.center();
    if (m_canvas.vector) {
        // Viewers show hairlines between shapes that only touch; round caps overlap.
        m_painter.setPen(roundPen(colour, width));
        for (const Side side : allSides) {
            if ((sides & side) != 0) {
                m_painter.drawLine(centre, between(centre, m_layout.centreOf(neighbour(cell, side)), 0.5));
            }
        }
        return;
    }
    // A tiny cell has square corners, so its arms run past the centre.
    const double overrun = isRoomy() ? 0 : width / 2;
    const auto reach = [&](Side side, double edge, double middle) {
        return (sides & side) != 0 ? edge : middle + std::copysign(overrun, edge - middle);
    };
    const QRectF joint = squareAround(centre, width);
    if ((sides & (Left | Right)) != 0) {
        m_painter.fillRect(QRectF(QPointF(reach(Left, box.left(), centre.x()), joint.top()),
                                  QPointF(reach(Right, box.right(), centre.x()), joint.bottom())),
                           colour);
    }
    if ((sides & (Up | Down)) != 0) {
        m_painter.fillRect(QRectF(QPointF(joint.left(), reach(Up, box.top(), centre.y())),
                                  QPointF(joint.right(), reach(Down, box.bottom(), centre.y()))),
                           colour);
    }
    if (isRoomy() && sides != 0 && sides != (Left | Right) && sides != (Up | Down)) {
        stamp(joint, stampKey(StampKind::Joint, colour.rgb()),
              [&](QPainter& painter, const QRectF& room) { drawDisc(painter, room, colour); });
    }
}

void BoardPainter::paintTop(const Picture& picture, Cell cell) const {
    const Tile& tile = picture.at(cell);
    if (picture.look() == Look::Numbered && cellSide() >= 14) {
        const QString number = QString::number(tile.pipe.sides);
        const quint64 key = stampKey(StampKind::Number, quint64(tile.pair() + 1) << 4U | tile.pipe.sides);
        stamp(endBox(cell), key, [&](QPainter& painter, const QRectF& room) {
            if (tile.end != nobody) {
                drawEndDisc(painter, room, number, colourOf(tile.end), m_canvas);
                return;
            }
            const double inset = room.width() < 24 ? 0 : room.width() * 0.05;
            drawRingedDisc(painter, shrunk(room, inset), theme().surface, colourOf(tile.pipe.pair));
            drawOnDisc(painter, shrunk(room, inset * 2), number, theme().text, m_canvas);
        });
    } else if (tile.end != nobody) {
        stamp(endBox(cell), stampKey(StampKind::End, tile.end), [&](QPainter& painter, const QRectF& room) {
            drawEndDisc(painter, room, m_palette.labelOf(tile.end), colourOf(tile.end), m_canvas);
        });
    }
}

} // namespace triptych::ui::links
