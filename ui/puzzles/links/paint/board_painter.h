#pragma once

#include "ui/paint/grid_layout.h"
#include "ui/puzzles/links/paint/palette.h"
#include "ui/puzzles/links/paint/picture.h"

namespace triptych::ui::links {

/// Where the cells lie, leaving room for the row and column numbers.
[[nodiscard]] GridLayout layoutOf(GridSize size, const Canvas& canvas);

/// Paints pictures. On screen a path is made of plain rectangles and stamped discs, because stroking one long
/// antialiased line is too slow for a frame.
class BoardPainter {
public:
    BoardPainter(QPainter& painter, const Canvas& canvas, GridSize size, const Palette& palette);

    [[nodiscard]] QPainter& painter() const { return m_painter; }
    [[nodiscard]] const Canvas& canvas() const { return m_canvas; }
    [[nodiscard]] const Theme& theme() const { return m_canvas.theme; }
    [[nodiscard]] const GridLayout& layout() const { return m_layout; }
    [[nodiscard]] QColor colourOf(int pair) const { return m_palette.colourOf(pair, theme()); }
    [[nodiscard]] double cellSide() const { return m_layout.cellSide(); }
    [[nodiscard]] QRectF endBox(Cell cell) const;

    /// See `Stamps`.
    void stamp(const QRectF& box, quint64 key, const Stamps::Drawing& drawing) const {
        m_palette.stamps().draw(m_painter, m_canvas, box, key, drawing);
    }
    void paintBoard(const Picture& picture) const;
    /// Paints over whatever was in these cells.
    void paintCells(const Picture& picture, const std::vector<Cell>& cells) const;
    /// The link that a move makes, `share` of the way along, with a rounded tip.
    void paintGrowing(const Picture& picture, const Move& move, double share) const;
    /// The cell's end or number, which lies over its paths.
    void paintTop(const Picture& picture, Cell cell) const;
    /// Fades the whole board, so that what is painted next stands out.
    void paintVeil() const;
    /// One pair's ends and path, thicker and outlined.
    void paintLifted(const Picture& picture, int pair) const;
    /// Where cells are too small for a letter, paints the ends as discs that spill over them. If those would
    /// hide much of the board, only `lifted` gets them.
    void paintEnlargedEnds(const std::vector<Pair>& pairs, int lifted) const;

private:
    [[nodiscard]] bool isRoomy() const { return cellSide() >= 8; }
    /// That share of a cell, rounded so that it lies centred on whole pixels.
    [[nodiscard]] double centredWidth(double share) const;
    [[nodiscard]] double pipeWidth(Look look) const;
    [[nodiscard]] QColor groundOf(const Picture& picture, Cell cell) const;
    [[nodiscard]] QColor gridColour() const;

    void paintCoordinates() const;
    /// On screen the grid shows between the grounds, but PDF viewers round such gaps away.
    void strokeGridLines() const;
    void paintGrounds(const Picture& picture, const std::vector<Cell>& cells) const;
    void paintContents(const Picture& picture, const std::vector<Cell>& cells) const;
    void paintPipe(Cell cell, std::uint8_t sides, double width, const QColor& colour) const;
    void paintObstacles(const Tile& tile, Cell cell) const;

    QPainter& m_painter;
    const Canvas& m_canvas;
    const Palette& m_palette;
    GridLayout m_layout;
};

} // namespace triptych::ui::links
