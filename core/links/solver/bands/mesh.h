#pragma once

#include "core/links/solver/board.h"

#include <optional>
#include <vector>

namespace triptych::links::solver {

/// The corners of cells that lie on a wall or on the outline of the blocked cells. Each is named by the cell
/// below it and to its right.
[[nodiscard]] std::vector<Cell> obstacleCorners(const Board& board);

/// A triangulation of the ends, the corners of obstacles, and points on a frame round the board. Pair `p` has
/// vertices `2p` and `2p + 1`. Triangle `t` has sides `3t` to `3t + 2`, each leading to the next.
///
/// A cut is a straight line between two vertices. Each edge has two: the edge itself, and the other
/// diagonal of the two triangles that it divides.
class Mesh {
public:
    static constexpr int noSide = -1;

    /// Whether the board has a pair, and few enough ends and obstacles: building takes quadratic time.
    [[nodiscard]] static bool suits(const Board& board);

    explicit Mesh(const Board& board);

    [[nodiscard]] static int next(int side) { return side % 3 == 2 ? side - 2 : side + 1; }
    [[nodiscard]] static int previous(int side) { return side % 3 == 0 ? side + 2 : side - 1; }

    [[nodiscard]] int sideCount() const { return static_cast<int>(m_sides.size()); }
    [[nodiscard]] int edgeCount() const { return static_cast<int>(m_capacities.size()) / 2; }
    [[nodiscard]] int vertexCount() const { return static_cast<int>(m_points.size()); }
    /// In half cells: the centre of a cell has even coordinates, and a corner odd ones.
    [[nodiscard]] Cell point(int vertex) const { return m_points[vertex]; }
    [[nodiscard]] int origin(int side) const { return m_sides[side].origin; }
    [[nodiscard]] int apex(int side) const { return origin(previous(side)); }
    /// The same edge, seen from the triangle beyond it. Along the frame there is none.
    [[nodiscard]] int twin(int side) const { return m_sides[side].twin; }
    /// Of two twins, the one whose direction is the edge's own.
    [[nodiscard]] bool isForward(int side) const { return side > twin(side); }
    [[nodiscard]] int edgeOf(int side) const { return m_sides[side].edge; }
    [[nodiscard]] const std::vector<int>& sidesFrom(int vertex) const { return m_sidesFrom[vertex]; }
    /// From the centre of the cell, in cells.
    [[nodiscard]] float distanceTo(int edge, Cell cell) const;
    /// Whether the line through the centres of the cells crosses the edge.
    [[nodiscard]] bool meets(int edge, const Path& path) const;
    [[nodiscard]] std::optional<int> sideBetween(int from, int to) const;
    /// The side that leads straight from one end of the pair to the other, if there is one.
    [[nodiscard]] std::optional<int> sideJoining(int pair) const {
        return sideBetween(2 * pair, 2 * pair + 1);
    }

    [[nodiscard]] int edgeCut(int side) const { return 2 * edgeOf(side); }
    [[nodiscard]] int diagonalCut(int side) const { return 2 * edgeOf(side) + 1; }
    [[nodiscard]] int forwardSideOfCut(int cut) const { return m_forwardSides[cut / 2]; }
    /// Whether the side runs along an obstacle or the frame, so that no band may ever cross it.
    [[nodiscard]] bool isBarrier(int side) const { return m_sides[side].isBarrier; }
    /// How many paths can cross it: the cells that a chess king passes on his way along it.
    [[nodiscard]] int capacity(int cut) const { return m_capacities[cut]; }
    [[nodiscard]] int capacityBetween(int from, int to) const;
    /// On which side of the line between two vertices a third lies: 1 or -1, or 0 if it is on the line.
    [[nodiscard]] int bankOf(int from, int to, int vertex) const;

private:
    struct Side {
        int origin;
        int twin = noSide;
        int edge = 0;
        bool isBarrier = false;
    };

    void addFramePoints(GridSize size);
    void fanOut(int firstFrameVertex);
    void insert(int vertex);
    void pairUp(int side, int twin);
    void flip(int side);
    [[nodiscard]] bool isFlippable(int side) const;
    [[nodiscard]] int widthOf(int from, int to) const;
    void improve();
    void index();

    int m_endCount;
    std::vector<Wall> m_obstacleSides;
    std::vector<Cell> m_points;
    std::vector<Side> m_sides;
    std::vector<std::vector<int>> m_sidesFrom;
    std::vector<int> m_forwardSides;
    std::vector<int> m_capacities;
};

} // namespace triptych::links::solver
