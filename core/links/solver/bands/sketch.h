#pragma once

#include "core/links/solver/bands/mesh.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace triptych::links::solver {

/// A path as a rubber band: only which way it passes each end matters.
struct Band {
    struct Place {
        int edge;
        int slot;

        friend auto operator<=>(const Place&, const Place&) = default;
    };

    /// The side by which it enters each triangle after its first. None, if it lies along one edge.
    std::vector<int> sides;
    /// Where to insert it among the bands on those edges, one after the other.
    std::vector<Place> places;
};

/// A straight line between two vertices. It is long if it crosses more than one side. A band crosses it by
/// entering its triangles on one bank, and leaving them on the other.
struct Cut {
    int from;
    int to;
    int capacity;
    /// The sides that it crosses.
    std::vector<int> sides;
};

struct Point {
    double row = 0;
    double column = 0;
};

using Polyline = std::vector<Point>;

/// Rubber bands that never cross, though too many may pass through a cut.
class Sketch {
public:
    static constexpr int noPair = -1;

    Sketch(const Mesh& mesh, int pairCount);

    [[nodiscard]] const Mesh& mesh() const { return m_mesh; }
    [[nodiscard]] int pairCount() const { return static_cast<int>(m_bands.size()); }
    [[nodiscard]] bool isLaid(int pair) const { return m_isLaid[pair]; }
    /// The mesh's own cuts come first, and then the long ones.
    [[nodiscard]] int cutCount() const { return static_cast<int>(m_loads.size()); }
    [[nodiscard]] int load(int cut) const { return m_loads[cut]; }
    [[nodiscard]] int capacity(int cut) const { return m_capacities[cut]; }
    [[nodiscard]] bool isLong(int cut) const { return cut >= 2 * m_mesh.edgeCount(); }
    [[nodiscard]] const Cut& longCut(int cut) const { return m_longCuts[cut - 2 * m_mesh.edgeCount()]; }
    /// The long cuts that pass through the side's triangle.
    [[nodiscard]] const std::vector<int>& longCutsAt(int side) const { return m_longCutsIn[side / 3]; }
    /// On which bank of a long cut a vertex of its triangles lies: 1 or -1, or 0 for the cut's own ends.
    [[nodiscard]] int bankOfVertex(int cut, int vertex) const {
        return m_mesh.bankOf(longCut(cut).from, longCut(cut).to, vertex);
    }
    /// Likewise for a side, with 0 for one that the cut crosses.
    [[nodiscard]] int bankOfSide(int cut, int side) const {
        return std::clamp(bankOfVertex(cut, m_mesh.origin(side)) +
                              bankOfVertex(cut, m_mesh.origin(Mesh::next(side))),
                          -1, 1);
    }
    /// The pairs whose bands cross the edge, in order along its forward side.
    [[nodiscard]] const std::vector<int>& bandsOver(int edge) const { return m_bandsOver[edge]; }
    /// The pair whose band lies along the edge, or `noPair`.
    [[nodiscard]] int bandAlong(int edge) const { return m_bandAlong[edge]; }
    /// How many bands cut off the corner of the triangle that is opposite the side.
    [[nodiscard]] int roundApex(int side) const { return m_roundApex[side]; }
    /// Whether a band runs from the side to the opposite corner, and ends there.
    [[nodiscard]] bool endsAtApex(int side) const { return m_endsAtApex[side] != 0; }
    /// The cuts that a laid band crosses, each as often as it does.
    [[nodiscard]] const std::vector<int>& cutsOf(int pair) const { return m_cuts[pair]; }

    /// The loads of the edges determine the sketch, so two with the same number are almost surely the same.
    [[nodiscard]] std::uint64_t fingerprint() const;

    /// Gives the cut's number. From now on it has a load, if it had none.
    int watch(const Cut& cut);
    void setCapacity(int cut, int capacity) { m_capacities[cut] = capacity; }
    void lay(int pair, Band band);
    /// Laying the result again restores the sketch, once all later changes are undone.
    Band lift(int pair);

    /// Straight lines between points spaced evenly on the edges. They do not cross.
    [[nodiscard]] Polyline polylineOf(int pair) const;

private:
    void listCuts(int pair);
    void listLongCuts(int pair);
    void count(int pair, int change);

    const Mesh& m_mesh;
    std::vector<Band> m_bands;
    std::vector<bool> m_isLaid;
    std::vector<std::vector<int>> m_cuts;
    std::vector<std::vector<int>> m_bandsOver;
    std::vector<int> m_bandAlong;
    std::vector<int> m_roundApex;
    std::vector<int> m_endsAtApex;
    std::vector<int> m_loads;
    std::vector<int> m_capacities;
    std::vector<Cut> m_longCuts;
    /// By triangle.
    std::vector<std::vector<int>> m_longCutsIn;
};

} // namespace triptych::links::solver
