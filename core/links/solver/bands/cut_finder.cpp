#include "core/links/solver/bands/cut_finder.h"

#include <algorithm>
#include <utility>

// Think of a loop drawn closely round each band, and weigh a line by how often these loops cross it. In any
// quadrilateral, the weights of the diagonals add up to the greater sum of two opposite sides. So each line
// from a vertex is weighed from the two before it, without following any band.

namespace triptych::links::solver {
namespace {

/// A cut through more triangles than this is seldom the narrowest.
constexpr int maxSidesCrossed = 16;
constexpr Work workPerLineWeighed = 25;

class CutFinder {
public:
    CutFinder(const Sketch& sketch, int leastExcess, Work& work)
        : m_sketch(sketch), m_mesh(sketch.mesh()), m_leastExcess(leastExcess), m_work(work) {
        for (int side = 0; side < m_mesh.sideCount(); ++side) {
            const int loops = loopsRound(m_mesh.origin(side)) + loopsRound(m_mesh.origin(Mesh::next(side)));
            const bool isBand = sketch.bandAlong(m_mesh.edgeOf(side)) != Sketch::noPair;
            m_weights.push_back(isBand ? 0 : 2 * sketch.load(m_mesh.edgeCut(side)) + loops);
        }
    }

    [[nodiscard]] std::vector<Cut> run() {
        for (int side = 0; side < m_mesh.sideCount(); ++side) {
            m_eye = m_mesh.origin(side);
            const int base = Mesh::next(side);
            consider(m_mesh.origin(base), m_sketch.load(m_mesh.edgeCut(side)));
            lookThrough(base, {m_mesh.origin(base), m_weights[side]},
                        {m_mesh.apex(side), m_weights[Mesh::previous(side)]});
        }
        return std::move(m_found);
    }

private:
    /// One end of a side that is looked through.
    struct Jamb {
        /// The vertex that bounds the view there.
        int limit;
        /// Of the line from the eye to that end.
        int weight;
    };

    [[nodiscard]] int loopsRound(int vertex) const {
        return vertex / 2 < m_sketch.pairCount() && m_sketch.isLaid(vertex / 2) ? 1 : 0;
    }

    void lookThrough(int side, Jamb first, Jamb second) {
        if (m_mesh.isBarrier(side) || std::ssize(m_crossed) == maxSidesCrossed) {
            return;
        }
        m_work += workPerLineWeighed;
        m_crossed.push_back(side);
        const int beyond = m_mesh.twin(side);
        const int vertex = m_mesh.apex(beyond);
        const int weight = std::max(first.weight + m_weights[Mesh::previous(beyond)],
                                    second.weight + m_weights[Mesh::next(beyond)]) -
                           m_weights[side];
        const bool clearsFirst = m_mesh.bankOf(m_eye, first.limit, vertex) > 0;
        const bool clearsSecond = m_mesh.bankOf(m_eye, second.limit, vertex) < 0;
        if (clearsFirst && clearsSecond) {
            consider(vertex, (weight - loopsRound(m_eye) - loopsRound(vertex)) / 2);
        }
        if (clearsFirst) {
            lookThrough(Mesh::next(beyond), first, {clearsSecond ? vertex : second.limit, weight});
        }
        if (clearsSecond) {
            lookThrough(Mesh::previous(beyond), {clearsFirst ? vertex : first.limit, weight}, second);
        }
        m_crossed.pop_back();
    }

    void consider(int vertex, int load) {
        if (m_eye < vertex && load > 0) {
            if (const int capacity = m_mesh.capacityBetween(m_eye, vertex);
                load >= capacity + m_leastExcess) {
                m_found.push_back({m_eye, vertex, capacity, m_crossed});
            }
        }
    }

    const Sketch& m_sketch;
    const Mesh& m_mesh;
    int m_leastExcess;
    Work& m_work;
    /// By side.
    std::vector<int> m_weights;
    int m_eye = 0;
    std::vector<int> m_crossed;
    std::vector<Cut> m_found;
};

} // namespace

std::optional<Cut> findOverfullCut(const Sketch& sketch, Work& work) {
    const std::vector<Cut> cuts = CutFinder(sketch, 1, work).run();
    return cuts.empty() ? std::nullopt : std::optional(std::ranges::min(cuts, {}, &Cut::capacity));
}

std::vector<Cut> findFullCuts(const Sketch& sketch, Work& work) {
    return CutFinder(sketch, 0, work).run();
}

} // namespace triptych::links::solver
