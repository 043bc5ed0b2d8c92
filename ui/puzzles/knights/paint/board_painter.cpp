#include "ui/puzzles/knights/paint/board_painter.h"

#include "ui/paint/lettering.h"
#include "ui/paint/shapes.h"
#include "ui/puzzles/knights/paint/pieces.h"

#include <QPainter>

#include <cmath>

namespace triptych::ui::knights {
namespace {

enum class Stamp : quint64 { Knight, CrowdKnight, King, RowName, ColumnName };

quint64 stampKey(Stamp stamp, quint32 detail) {
    return static_cast<quint64>(stamp) << 32U | detail;
}

/// Below this many pixels a side, a chequer is only noise and a knight only a dot.
constexpr double tinySide = 7;

/// Every how many squares a coordinate that needs `room` can stand.
int coordinateInterval(double side, double room) {
    for (const int interval : {1, 2, 5, 10, 20}) {
        if (interval * side >= room) {
            return interval;
        }
    }
    return 50;
}

} // namespace

BoardPainter::BoardPainter(QPainter& painter, const Canvas& canvas, const Puzzle& puzzle, Stamps& stamps)
    : m_painter(painter),
      m_canvas(canvas),
      m_stamps(stamps),
      m_layout(puzzle, canvas),
      m_colours(boardColours(canvas.theme)) {}

double BoardPainter::lineWidth() const {
    return std::clamp(side() * 0.06, side() < 12 ? 2.0 : 2.8, 8.0) * (theme().highContrast ? 1.2 : 1);
}

QColor BoardPainter::colourOfKnight(int knight) const {
    return m_layout.isCrowded() ? m_colours.crowd : knightColour(knight, theme());
}

QColor BoardPainter::colourOfSquare(Cell square) const {
    return side() >= tinySide && (square.row + square.column) % 2 == 0 ? m_colours.darkSquare
                                                                       : m_colours.lightSquare;
}

void BoardPainter::paintSquares() const {
    const QRectF bounds = m_layout.bounds();
    m_painter.fillRect(bounds, m_colours.lightSquare);
    if (side() >= tinySide) {
        m_layout.forCellsIn(m_canvas.visible, [&](Cell square) {
            if ((square.row + square.column) % 2 == 0) {
                fill(square, m_colours.darkSquare);
            }
        });
    }
    m_painter.setPen(theme().highContrast ? theme().text : m_colours.darkSquare.darker(120));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRect(grown(bounds, 0.5));
    paintRowNames(bounds.left());
    paintColumnNames(bounds.bottom());
}

void BoardPainter::fill(Cell square, const QColor& colour) const {
    const QRectF box = m_layout.rectOf(square);
    if (m_canvas.vector) {
        m_painter.fillRect(box, colour);
    } else {
        m_painter.fillRect(QRect(box.topLeft().toPoint(), box.bottomRight().toPoint() - QPoint(1, 1)),
                           colour);
    }
}

void BoardPainter::paintRulers() const {
    const QRectF bounds = m_layout.bounds();
    const QRectF& visible = m_canvas.visible;
    const QColor ground = theme().background;
    if (const double edge = visible.left() + rowNamesWidth(m_layout.size(), m_canvas);
        bounds.left() < edge - 1) {
        m_painter.fillRect(QRectF(visible.topLeft(), QPointF(edge, visible.bottom())), ground);
        paintRowNames(edge);
    }
    if (const double edge = visible.bottom() - columnNamesHeight(m_canvas); bounds.bottom() > edge + 1) {
        m_painter.fillRect(QRectF(QPointF(visible.left(), edge), visible.bottomRight()), ground);
        paintColumnNames(edge);
    }
}

double BoardPainter::coordinateSize() const {
    return side() < m_canvas.type().body * 1.4 ? m_canvas.type().caption() : std::round(m_canvas.type().body);
}

void BoardPainter::paintRowNames(double edge) const {
    const double text = coordinateSize();
    const int interval = std::min(coordinateInterval(side(), text * 1.1), m_layout.size().rows);
    for (int row = interval - 1; row < m_layout.size().rows; row += interval) {
        paintCoordinate(
            {edge - text * 2.9, m_layout.centreOf({row, 0}).y() - text * 0.7, text * 2.4, text * 1.4}, row,
            true);
    }
}

void BoardPainter::paintColumnNames(double edge) const {
    const double text = coordinateSize();
    const int interval = coordinateInterval(side(), text * (m_layout.size().columns > 26 ? 2 : 1.15));
    for (int column = 0; column < m_layout.size().columns; column += interval) {
        paintCoordinate(
            {m_layout.centreOf({0, column}).x() - text * 1.2, edge + text * 0.25, text * 2.4, text * 1.4},
            column, false);
    }
}

void BoardPainter::paintCoordinate(const QRectF& box, int number, bool isRow) const {
    const quint64 key = stampKey(isRow ? Stamp::RowName : Stamp::ColumnName, number);
    m_stamps.draw(m_painter, m_canvas, box, key, [&](QPainter& painter, const QRectF& room) {
        const QString name = isRow ? QString::number(number + 1) : QString::fromStdString(columnName(number));
        drawLabel(
            painter, room, name,
            {std::round(room.height() / 1.4), theme().mutedText, isRow ? alignedRight : Qt::AlignCenter});
    });
}

void BoardPainter::paintPieces(const Position& position, std::span<const Cell> hidden,
                               const std::function<void()>& between) const {
    const GridSize size = position.size;
    std::vector<Occupants> squares(size.area());
    for (int knight = 0; knight < std::ssize(position.knights); ++knight) {
        Occupants& occupants = squares[size.indexOf(position.knights[knight])];
        ++occupants.knights;
        occupants.top = knight;
    }
    squares[size.indexOf(position.king)] = occupantsOf(position, position.king);
    for (const Cell square : hidden) {
        squares[size.indexOf(square)] = {};
    }

    // The king and the counts overhang small squares, so they go on top of all the knights.
    std::vector<Cell> prominent;
    m_layout.forCellsIn(m_canvas.visible, [&](Cell square) {
        const Occupants& occupants = squares[size.indexOf(square)];
        if (occupants.king || occupants.knights > 1) {
            prominent.push_back(square);
        } else if (occupants.knights == 1) {
            paintKnight(m_layout.seatsOn(square, occupants).knight, colourOfKnight(occupants.top));
        }
    });
    if (between) {
        between();
    }
    for (const Cell square : prominent) {
        const Occupants& occupants = squares[size.indexOf(square)];
        paintOccupants(m_layout.seatsOn(square, occupants), occupants);
        paintCount(square, occupants.knights);
    }
}

void BoardPainter::paintOccupants(const Seats& seats, const Occupants& occupants) const {
    if (occupants.king) {
        paintKing(seats.king);
    }
    if (occupants.knights > 0) {
        paintKnight(seats.knight, colourOfKnight(occupants.top));
    }
}

void BoardPainter::paintKnight(const QRectF& box, const QColor& colour) const {
    if (box.width() < tinySide) {
        const int dot = std::max(1, static_cast<int>(box.width()) - 1);
        m_painter.fillRect(QRect(box.topLeft().toPoint(), QSize(dot, dot)), colour);
        return;
    }
    // Firmly outlined, a crowd would blacken the board.
    const bool inCrowd = colour == m_colours.crowd && !theme().monochrome && box.width() < side() + 1;
    const quint64 key = stampKey(inCrowd ? Stamp::CrowdKnight : Stamp::Knight, colour.rgb());
    m_stamps.draw(m_painter, m_canvas, box, key, [&](QPainter& painter, const QRectF& room) {
        drawKnight(painter, room, colour,
                   inCrowd ? colour.darker(room.width() < 20 ? 100 : 135) : m_colours.outline);
    });
}

void BoardPainter::paintKing(const QRectF& box) const {
    const auto draw = [&](QPainter& painter, const QRectF& room) {
        drawKing(painter, room, m_colours.king, m_colours.outline);
    };
    m_stamps.draw(m_painter, m_canvas, box, stampKey(Stamp::King, 0), draw);
}

void BoardPainter::paintCount(Cell square, int knights) const {
    if (knights < 2) {
        return;
    }
    const QString number = QString::number(knights);
    const double height = std::max(side() * 0.34, m_canvas.type().caption() * 1.4);
    const double width = height * std::max(1.0, 0.45 + 0.5 * static_cast<double>(number.size()));
    const QRectF box = m_layout.visibleBox(square);
    const QRectF badge(box.left() + box.width() * 0.82 - height / 2,
                       box.top() + box.height() * 0.82 - height / 2, width, height);
    drawBox(m_painter, badge, height / 2, theme().text, theme().background, height / 14);
    drawLabel(m_painter, badge, number, inBold(height * 0.72, theme().background));
}

} // namespace triptych::ui::knights
