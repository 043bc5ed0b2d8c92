#include "core/links/solver/bands/mesh.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <utility>

namespace triptych::links::solver {
namespace {

constexpr int maxInnerPoints = 2000;
constexpr int unlimited = std::numeric_limits<int>::max() / 2;

/// Twice the signed area of a triangle. It is positive for those of the mesh.
int orientation(Cell a, Cell b, Cell c) {
    return (b.column - a.column) * (c.row - a.row) - (b.row - a.row) * (c.column - a.column);
}

/// The cells that a chess king passes between two points. The centre of a cell stands for all of that cell.
int cellsBetween(Cell a, Cell b) {
    const auto gap = [](int from, int to) {
        return (std::abs(from - to) - (from % 2 == 0 ? 1 : 0) - (to % 2 == 0 ? 1 : 0)) / 2;
    };
    return std::max({gap(a.row, b.row), gap(a.column, b.column), 0});
}

std::int64_t squaredDistance(Cell a, Cell b) {
    return (a.row - b.row) * (a.row - b.row) + (a.column - b.column) * (a.column - b.column);
}

bool isInCircle(Cell a, Cell b, Cell c, Cell point) {
    return squaredDistance(a, point) * orientation(point, b, c) +
               squaredDistance(b, point) * orientation(point, c, a) +
               squaredDistance(c, point) * orientation(point, a, b) >
           0;
}

/// The walls, and the outline of the blocked cells but for the board's own border, in order.
std::vector<Wall> obstacleSides(const Board& board) {
    std::vector<Wall> sides = board.walls();
    for (int index = 0; board.area() < board.size().area() && index < board.size().area(); ++index) {
        const Cell cell = board.size().cellAt(index);
        for (const Side side : {Right, Down}) {
            if (const Cell other = neighbour(cell, side);
                board.size().contains(other) &&
                board.isBlocked(board.siteOf(cell)) != board.isBlocked(board.siteOf(other))) {
                sides.push_back({cell, side});
            }
        }
    }
    std::ranges::sort(sides);
    return sides;
}

} // namespace

std::vector<Cell> obstacleCorners(const Board& board) {
    std::vector<Cell> corners;
    for (const auto& [cell, side] : obstacleSides(board)) {
        corners.insert(corners.end(), {neighbour(cell, side), cell + Cell{1, 1}});
    }
    std::ranges::sort(corners);
    corners.erase(std::ranges::unique(corners).begin(), corners.end());
    return corners;
}

bool Mesh::suits(const Board& board) {
    return board.pairCount() > 0 &&
           2 * board.pairCount() + std::ssize(obstacleCorners(board)) <= maxInnerPoints;
}

Mesh::Mesh(const Board& board) : m_endCount(2 * board.pairCount()), m_obstacleSides(obstacleSides(board)) {
    for (int vertex = 0; vertex < m_endCount; ++vertex) {
        const Cell end = board.cellOf(board.ends(vertex / 2)[vertex % 2]);
        m_points.push_back(end + end);
    }
    for (const Cell corner : obstacleCorners(board)) {
        m_points.push_back(corner + corner - Cell{1, 1});
    }
    const int inner = vertexCount();
    addFramePoints(board.size());
    fanOut(inner);
    for (int vertex = 1; vertex < inner; ++vertex) {
        insert(vertex);
    }
    improve();
    index();
}

float Mesh::distanceTo(int edge, Cell cell) const {
    const int side = m_forwardSides[edge];
    const Cell span = point(origin(next(side))) - point(origin(side));
    const Cell offset = cell + cell - point(origin(side));
    const double part = std::clamp(static_cast<double>(offset.row * span.row + offset.column * span.column) /
                                       (span.row * span.row + span.column * span.column),
                                   0.0, 1.0);
    const double rows = offset.row - part * span.row;
    const double columns = offset.column - part * span.column;
    return static_cast<float>(std::sqrt(rows * rows + columns * columns) / 2);
}

bool Mesh::meets(int edge, const Path& path) const {
    const Cell from = point(origin(m_forwardSides[edge]));
    const Cell to = point(origin(next(m_forwardSides[edge])));
    const auto isCrossedBy = [&](Cell cell, Cell neighbour) {
        const Cell one = cell + cell;
        const Cell other = neighbour + neighbour;
        return (orientation(from, to, one) > 0) != (orientation(from, to, other) > 0) &&
               orientation(one, other, from) * orientation(one, other, to) <= 0;
    };
    return std::ranges::adjacent_find(path, isCrossedBy) != path.end();
}

int Mesh::capacityBetween(int from, int to) const {
    return cellsBetween(point(from), point(to));
}

int Mesh::bankOf(int from, int to, int vertex) const {
    return std::clamp(orientation(point(from), point(to), point(vertex)), -1, 1);
}

std::optional<int> Mesh::sideBetween(int from, int to) const {
    const std::vector<int>& sides = sidesFrom(from);
    const auto side = std::ranges::find(sides, to, [this](int each) { return origin(next(each)); });
    return side == sides.end() ? std::nullopt : std::optional(*side);
}

/// Goes clockwise, taking the corners and each point that is straight across from the vertex nearest to it.
void Mesh::addFramePoints(GridSize size) {
    const std::vector<Cell> inner = m_points;
    Cell at{-2, -2};
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
        m_points.push_back(at);
        for (int left = 2 * (step.row == 0 ? size.columns : size.rows) + 1; left > 0; --left) {
            at = at + step;
            const auto isAcross = [&](Cell other) {
                return step.row == 0 ? other.column == at.column : other.row == at.row;
            };
            if (std::ranges::any_of(inner, isAcross) && isAcross(std::ranges::min(inner, {}, [&](Cell other) {
                    return std::pair(cellsBetween(other, at), !isAcross(other));
                }))) {
                m_points.push_back(at);
            }
        }
        at = at + step;
    }
}

void Mesh::fanOut(int firstFrameVertex) {
    const int count = vertexCount() - firstFrameVertex;
    for (int triangle = 0; triangle < count; ++triangle) {
        m_sides.insert(m_sides.end(),
                       {{0}, {firstFrameVertex + triangle}, {firstFrameVertex + (triangle + 1) % count}});
    }
    for (int triangle = 0; triangle < count; ++triangle) {
        pairUp(3 * triangle + 2, 3 * ((triangle + 1) % count));
    }
}

void Mesh::insert(int vertex) {
    const auto turnFrom = [&](int side) {
        return orientation(point(origin(side)), point(origin(next(side))), point(vertex));
    };
    int host = 0;
    while (turnFrom(host) < 0 || turnFrom(host + 1) < 0 || turnFrom(host + 2) < 0) {
        host += 3;
    }
    const std::array<Side, 3> outer{m_sides[host], m_sides[host + 1], m_sides[host + 2]};
    const std::array<int, 3> bases{host, sideCount(), sideCount() + 3};
    m_sides.resize(m_sides.size() + 6);
    for (int part = 0; part < 3; ++part) {
        m_sides[bases[part]].origin = outer[part].origin;
        m_sides[bases[part] + 1].origin = outer[(part + 1) % 3].origin;
        m_sides[bases[part] + 2].origin = vertex;
        pairUp(bases[part], outer[part].twin);
        pairUp(bases[part] + 1, bases[(part + 1) % 3] + 2);
    }
    // A point on an edge has made a flat triangle.
    for (const int base : bases) {
        if (turnFrom(base) == 0) {
            flip(base);
        }
    }
}

void Mesh::pairUp(int side, int twin) {
    m_sides[side].twin = twin;
    if (twin != noSide) {
        m_sides[twin].twin = side;
    }
}

void Mesh::flip(int side) {
    const int other = twin(side);
    const int nearTwin = twin(previous(side));
    const int farTwin = twin(previous(other));
    m_sides[side].origin = apex(other);
    m_sides[other].origin = apex(side);
    pairUp(side, farTwin);
    pairUp(other, nearTwin);
    pairUp(previous(side), previous(other));
}

bool Mesh::isFlippable(int side) const {
    if (twin(side) == noSide) {
        return false;
    }
    const Cell own = point(apex(side));
    const Cell beyond = point(apex(twin(side)));
    return orientation(own, point(origin(side)), beyond) > 0 &&
           orientation(beyond, point(origin(next(side))), own) > 0;
}

/// The capacity of a cut, or -1 for a barrier.
int Mesh::widthOf(int from, int to) const {
    const int cells = cellsBetween(point(from), point(to));
    if (cells > 1 || std::min(from, to) < m_endCount) {
        return cells;
    }
    const auto [first, last] = std::minmax({point(from), point(to)});
    const Cell cell{last.row / 2, last.column / 2};
    const bool isSide = last.row % 2 == 1 && last.column % 2 == 1 &&
                        (last - first == Cell{2, 0} || last - first == Cell{0, 2});
    const Wall wall{cell, first.row == last.row ? Down : Right};
    return cells == 0 || (isSide && std::ranges::binary_search(m_obstacleSides, wall)) ? -1 : cells;
}

/// Flips to the Delaunay triangulation, and from there towards the narrowest cuts. Every side of an obstacle
/// is an edge of the first, unless an end lies on either side of it, and the second mends that.
void Mesh::improve() {
    const auto flipWhile = [this](auto isWorse) {
        for (bool flipped = true; std::exchange(flipped, false);) {
            for (int side = 0; side < sideCount(); ++side) {
                if (isFlippable(side) &&
                    isWorse(origin(side), origin(next(side)), apex(side), apex(twin(side)))) {
                    flip(side);
                    flipped = true;
                }
            }
        }
    };
    flipWhile([this](int from, int to, int own, int beyond) {
        return isInCircle(point(from), point(to), point(own), point(beyond));
    });
    flipWhile(
        [this](int from, int to, int own, int beyond) { return widthOf(own, beyond) < widthOf(from, to); });
}

void Mesh::index() {
    m_sidesFrom.resize(m_points.size());
    for (int side = 0; side < sideCount(); ++side) {
        m_sidesFrom[origin(side)].push_back(side);
        m_sides[side].isBarrier = twin(side) == noSide || widthOf(origin(side), origin(next(side))) < 0;
        if (!isForward(side)) {
            continue;
        }
        m_sides[side].edge = edgeCount();
        if (twin(side) != noSide) {
            m_sides[twin(side)].edge = edgeCount();
        }
        m_forwardSides.push_back(side);
        m_capacities.push_back(cellsBetween(point(origin(side)), point(origin(next(side)))));
        m_capacities.push_back(isFlippable(side) ? cellsBetween(point(apex(side)), point(apex(twin(side))))
                                                 : unlimited);
    }
}

} // namespace triptych::links::solver
