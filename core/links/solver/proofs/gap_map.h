#pragma once

#include "core/links/solver/bands/mesh.h"

#include <vector>

namespace triptych::links::solver {

/// The board with its roomy parts forgotten. The narrow gaps between ends, obstacles and the border divide it
/// into faces, and inside a face any paths that do not cross are taken to fit. A face has a rim round its
/// outside, and one round each island in it. A rim is a ring of ports.
struct GapMap {
    static constexpr int none = -1;

    /// An end, as seen from one face, or one side of a gap.
    struct Port {
        int next = none;
        int face = none;
        /// The end's vertex in the mesh.
        int vertex = none;
        int gap = none;
        /// The other side of the gap.
        int twin = none;
    };

    std::vector<Port> ports;
    int faceCount = 0;
    /// By gap: how many more paths can pass it.
    std::vector<int> room;
    /// The pairs that have a gap at both ends. Any other can always be joined last.
    std::vector<int> pairs;
};

/// The gaps are the edges that are chosen, and those that no path can cross.
[[nodiscard]] GapMap mapGaps(const Mesh& mesh, int pairCount, std::vector<bool> isChosen);

} // namespace triptych::links::solver
