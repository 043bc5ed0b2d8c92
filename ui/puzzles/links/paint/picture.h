#pragma once

#include "core/links/drawing.h"
#include "ui/puzzles/links/core_names.h"

#include <span>
#include <vector>

namespace triptych::ui::links {

/// The part of a path that lies in one cell.
struct Pipe {
    /// `nobody` for links that lead to no end.
    int pair = nobody;
    std::uint8_t sides = 0;

    friend bool operator==(const Pipe&, const Pipe&) = default;
};

struct Tile {
    Pipe pipe;
    /// A second path, while the solver's routes compete for the cell.
    Pipe rival;
    /// The end that stands here. Lone ends are numbered after the pairs.
    int end = nobody;
    bool blocked = false;
    /// The sum of the sides that have a wall.
    std::uint8_t walls = 0;

    [[nodiscard]] int pair() const { return end == nobody ? pipe.pair : end; }
    [[nodiscard]] bool isEmpty() const { return end == nobody && pipe.sides == 0 && !blocked; }

    friend bool operator==(const Tile&, const Tile&) = default;
};

enum class Look {
    Plain,
    Pale,      ///< An answer that is still being improved.
    Chequered, ///< On the chessboard colouring.
    Numbered,  ///< With the task's output in each cell.
};

/// What stands on the board, cell by cell. Every view makes these, so one painter serves them all, and two
/// pictures differ only where something must be painted again.
class Picture {
public:
    explicit Picture(const Draft& draft, Look look = Look::Plain);
    /// With one path for each of the first pairs.
    Picture(const Draft& draft, std::span<const Path> paths, Look look = Look::Plain);
    Picture(const Draft& draft, const Drawing& drawing, Look look = Look::Plain);

    [[nodiscard]] GridSize size() const { return m_size; }
    [[nodiscard]] Look look() const { return m_look; }
    [[nodiscard]] const Tile& at(Cell cell) const { return m_tiles[m_size.indexOf(cell)]; }
    [[nodiscard]] std::vector<Cell> emptyCells() const;
    [[nodiscard]] std::vector<Cell> cellsUnlike(const Picture& other) const;

    void addPath(int pair, const Path& path);
    /// Shows every link of the answer just as it was written, legal or not.
    void addLinks(const Answer& answer);

private:
    GridSize m_size;
    Look m_look;
    std::vector<Tile> m_tiles;
};

} // namespace triptych::ui::links
