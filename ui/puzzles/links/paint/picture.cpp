#include "ui/puzzles/links/paint/picture.h"

#include "core/links/scoring.h"

namespace triptych::ui::links {

Picture::Picture(const Draft& draft, Look look)
    : m_size(draft.puzzle.size), m_look(look), m_tiles(m_size.area()) {
    int index = 0;
    for (const Pair& pair : draft.puzzle.pairs) {
        m_tiles[m_size.indexOf(pair.ends[0])].end = index;
        m_tiles[m_size.indexOf(pair.ends[1])].end = index++;
    }
    for (const LoneEnd& end : draft.loneEnds) {
        m_tiles[m_size.indexOf(end.cell)].end = index++;
    }
    for (const Cell cell : draft.puzzle.obstacles.blockedCells()) {
        m_tiles[m_size.indexOf(cell)].blocked = true;
    }
    for (const auto& [cell, side] : draft.puzzle.obstacles.walls()) {
        m_tiles[m_size.indexOf(cell)].walls |= side;
        m_tiles[m_size.indexOf(neighbour(cell, side))].walls |= opposite(side);
    }
}

Picture::Picture(const Draft& draft, std::span<const Path> paths, Look look) : Picture(draft, look) {
    for (int pair = 0; pair < std::ssize(paths); ++pair) {
        addPath(pair, paths[pair]);
    }
}

Picture::Picture(const Draft& draft, const Drawing& drawing, Look look)
    : Picture(draft, drawing.paths(), look) {
    for (const Path& fragment : drawing.fragments()) {
        addPath(drawing.pairAt(fragment.front()).value_or(nobody), fragment);
    }
}

std::vector<Cell> Picture::emptyCells() const {
    std::vector<Cell> cells;
    for (int index = 0; index < m_size.area(); ++index) {
        if (m_tiles[index].isEmpty()) {
            cells.push_back(m_size.cellAt(index));
        }
    }
    return cells;
}

std::vector<Cell> Picture::cellsUnlike(const Picture& other) const {
    std::vector<Cell> cells;
    for (int index = 0; index < m_size.area(); ++index) {
        if (m_tiles[index] != other.m_tiles[index]) {
            cells.push_back(m_size.cellAt(index));
        }
    }
    return cells;
}

void Picture::addPath(int pair, const Path& path) {
    const auto link = [&](Cell from, Cell to) {
        Tile& tile = m_tiles[m_size.indexOf(from)];
        Pipe& pipe = tile.pipe.sides == 0 || tile.pipe.pair == pair ? tile.pipe : tile.rival;
        if (pipe.pair != pair) {
            pipe = {pair, 0};
        }
        pipe.sides |= sideTowards(from, to);
    };
    for (std::size_t index = 1; index < path.size(); ++index) {
        link(path[index - 1], path[index]);
        link(path[index], path[index - 1]);
    }
}

void Picture::addLinks(const Answer& answer) {
    for (int index = 0; index < m_size.area(); ++index) {
        m_tiles[index].pipe.sides = answer[index];
        m_tiles[index].rival = {};
    }
}

} // namespace triptych::ui::links
