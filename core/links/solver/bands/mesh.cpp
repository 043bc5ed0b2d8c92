#include "core/links/solver/bands/mesh.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <utility>

namespace triptych::links::solver {
namespace {

constexpr int unlimited = std::numeric_limits<int>::max() / 2;

/// Twice the signed area of a triangle. It is positive for those of the mesh.
int turnOf(Cell a, Cell b, Cell c) {
    return (b.column - a.column) * (c.row - a.row) - (b.row - a.row) * (c.column - a.column);
}

int kingDistance(Cell a, Cell b) {
    return std::max(std::abs(a.row - b.row), std::abs(a.column - b.column));
}

std::int64_t squaredDistance(Cell a, Cell b) {
    return (a.row - b.row) * (a.row - b.row) + (a.column - b.column) * (a.column - b.column);
}

bool isInCircle(Cell a, Cell b, Cell c, Cell point) {
    return squaredDistance(a, point) * turnOf(point, b, c) + squaredDistance(b, point) * turnOf(point, c, a) +
               squaredDistance(c, point) * turnOf(point, a, b) >
           0;
}

} // namespace

Mesh::Mesh(const Board& board) {
    const int ends = 2 * board.pairCount();
    for (int vertex = 0; vertex < ends; ++vertex) {
        m_points.push_back(board.cellOf(board.ends(vertex / 2)[vertex % 2]));
    }
    addWallPoints(board.size());
    fanOut(ends);
    for (int vertex = 1; vertex < ends; ++vertex) {
        insert(vertex);
    }
    improve();
    index();
}

std::optional<int> Mesh::sideJoining(int pair) const {
    const std::vector<int>& sides = sidesFrom(2 * pair);
    const auto side = std::ranges::find(sides, 2 * pair + 1, [this](int from) { return origin(next(from)); });
    return side == sides.end() ? std::nullopt : std::optional(*side);
}

/// Goes clockwise, taking the corners and each point that is straight across from the end nearest to it.
void Mesh::addWallPoints(GridSize size) {
    const std::vector<Cell> ends = m_points;
    Cell point{-1, -1};
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{0, -1}, Cell{-1, 0}}) {
        m_points.push_back(point);
        for (int left = step.row == 0 ? size.columns : size.rows; left > 0; --left) {
            point = point + step;
            const auto isAcross = [&](Cell end) {
                return step.row == 0 ? end.column == point.column : end.row == point.row;
            };
            if (isAcross(std::ranges::min(ends, {}, [&](Cell end) {
                    return std::pair(kingDistance(end, point), !isAcross(end));
                }))) {
                m_points.push_back(point);
            }
        }
        point = point + step;
    }
}

void Mesh::fanOut(int firstWallVertex) {
    const int count = static_cast<int>(m_points.size()) - firstWallVertex;
    for (int triangle = 0; triangle < count; ++triangle) {
        m_sides.insert(m_sides.end(),
                       {{0}, {firstWallVertex + triangle}, {firstWallVertex + (triangle + 1) % count}});
    }
    for (int triangle = 0; triangle < count; ++triangle) {
        pairUp(3 * triangle + 2, 3 * ((triangle + 1) % count));
    }
}

void Mesh::insert(int vertex) {
    const auto turnFrom = [&](int side) {
        return turnOf(point(origin(side)), point(origin(next(side))), point(vertex));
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
    const Cell near = point(apex(side));
    const Cell far = point(apex(twin(side)));
    return turnOf(near, point(origin(side)), far) > 0 && turnOf(far, point(origin(next(side))), near) > 0;
}

/// Flips to the Delaunay triangulation, and from there towards the narrowest cuts.
void Mesh::improve() {
    const auto flipWhile = [this](auto isWorse) {
        for (bool flipped = true; std::exchange(flipped, false);) {
            for (int side = 0; side < sideCount(); ++side) {
                if (isFlippable(side) && isWorse(point(origin(side)), point(origin(next(side))),
                                                 point(apex(side)), point(apex(twin(side))))) {
                    flip(side);
                    flipped = true;
                }
            }
        }
    };
    flipWhile(isInCircle);
    flipWhile([](Cell from, Cell to, Cell near, Cell far) {
        return kingDistance(near, far) < kingDistance(from, to);
    });
}

void Mesh::index() {
    m_sidesFrom.resize(m_points.size());
    for (int side = 0; side < sideCount(); ++side) {
        m_sidesFrom[origin(side)].push_back(side);
        if (!isForward(side)) {
            continue;
        }
        m_sides[side].edge = edgeCount();
        if (twin(side) != noSide) {
            m_sides[twin(side)].edge = edgeCount();
        }
        m_forwardSides.push_back(side);
        m_capacities.push_back(kingDistance(point(origin(side)), point(origin(next(side)))) - 1);
        m_capacities.push_back(
            isFlippable(side) ? kingDistance(point(apex(side)), point(apex(twin(side)))) - 1 : unlimited);
    }
}

} // namespace triptych::links::solver
