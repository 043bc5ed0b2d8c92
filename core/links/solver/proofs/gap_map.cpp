#include "core/links/solver/proofs/gap_map.h"

#include <algorithm>
#include <utility>

namespace triptych::links::solver {
namespace {

class GapMapper {
public:
    GapMapper(const Mesh& mesh, std::vector<bool> isChosen)
        : m_mesh(mesh),
          m_isGap(std::move(isChosen)),
          m_isWanted(mesh.vertexCount()),
          m_ports(mesh.sideCount(), GapMap::none),
          m_faces(mesh.sideCount(), GapMap::none) {
        for (int edge = 0; edge < mesh.edgeCount(); ++edge) {
            const int side = mesh.forwardSideOfCut(2 * edge);
            m_map.room.push_back(mesh.isBarrier(side) ? 0 : mesh.capacity(2 * edge));
            m_isGap[edge] = m_isGap[edge] || m_map.room.back() == 0;
        }
    }

    [[nodiscard]] GapMap run(int pairCount) {
        while (dropLooseEnds(pairCount)) {
        }
        for (int side = 0; side < m_mesh.sideCount(); ++side) {
            if (m_faces[side] == GapMap::none) {
                floodFace(side);
            }
        }
        for (int side = 0; side < m_mesh.sideCount(); ++side) {
            if (isGap(side) && m_ports[side] == GapMap::none) {
                walkRim(side);
            }
        }
        for (int side = 0; side < m_mesh.sideCount(); ++side) {
            if (isGap(side) && m_mesh.twin(side) != Mesh::noSide) {
                m_map.ports[m_ports[side]].twin = m_ports[m_mesh.twin(side)];
            }
        }
        return std::move(m_map);
    }

private:
    [[nodiscard]] bool isGap(int side) const { return m_isGap[m_mesh.edgeOf(side)]; }
    [[nodiscard]] std::ptrdiff_t gapsAt(int vertex) const {
        return std::ranges::count_if(m_mesh.sidesFrom(vertex), [this](int side) { return isGap(side); });
    }

    /// Chooses the pairs, and drops each gap that leads only to a vertex which paths can go round. Gives true
    /// if it dropped any.
    [[nodiscard]] bool dropLooseEnds(int pairCount) {
        m_map.pairs.clear();
        for (int pair = 0; pair < pairCount; ++pair) {
            const bool isWanted = gapsAt(2 * pair) > 0 && gapsAt(2 * pair + 1) > 0;
            m_isWanted[2 * pair] = m_isWanted[2 * pair + 1] = isWanted;
            if (isWanted) {
                m_map.pairs.push_back(pair);
            }
        }
        bool dropped = false;
        for (int side = 0; side < m_mesh.sideCount(); ++side) {
            const int vertex = m_mesh.origin(side);
            if (isGap(side) && m_mesh.twin(side) != Mesh::noSide && !m_isWanted[vertex] &&
                gapsAt(vertex) == 1) {
                m_isGap[m_mesh.edgeOf(side)] = false;
                dropped = true;
            }
        }
        return dropped;
    }

    void floodFace(int seed) {
        for (std::vector<int> pending{seed}; !pending.empty();) {
            const int side = pending.back();
            pending.pop_back();
            if (std::exchange(m_faces[side], m_map.faceCount) == GapMap::none) {
                pending.push_back(Mesh::next(side));
                if (!isGap(side)) {
                    pending.push_back(m_mesh.twin(side));
                }
            }
        }
        ++m_map.faceCount;
    }

    void walkRim(int side) {
        const auto count = [this] { return static_cast<int>(m_map.ports.size()); };
        const int first = count();
        while (m_ports[side] == GapMap::none) {
            if (const int vertex = m_mesh.origin(side); m_isWanted[vertex]) {
                m_map.ports.push_back({.next = count() + 1, .face = m_faces[side], .vertex = vertex});
            }
            m_ports[side] = count();
            m_map.ports.push_back({.next = count() + 1, .face = m_faces[side], .gap = m_mesh.edgeOf(side)});
            side = Mesh::next(side);
            while (!isGap(side)) {
                side = Mesh::next(m_mesh.twin(side));
            }
        }
        m_map.ports.back().next = first;
    }

    const Mesh& m_mesh;
    /// By edge.
    std::vector<bool> m_isGap;
    /// By vertex: whether it is an end of one of the map's pairs.
    std::vector<bool> m_isWanted;
    /// By side.
    std::vector<int> m_ports;
    std::vector<int> m_faces;
    GapMap m_map;
};

} // namespace

GapMap mapGaps(const Mesh& mesh, int pairCount, std::vector<bool> isChosen) {
    return GapMapper(mesh, std::move(isChosen)).run(pairCount);
}

} // namespace triptych::links::solver
