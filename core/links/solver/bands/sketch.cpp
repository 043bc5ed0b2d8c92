#include "core/links/solver/bands/sketch.h"

#include "core/common/random.h"

#include <algorithm>

namespace triptych::links::solver {

Sketch::Sketch(const Mesh& mesh, int pairCount)
    : m_mesh(mesh),
      m_bands(pairCount),
      m_isLaid(pairCount),
      m_cuts(pairCount),
      m_bandsOver(mesh.edgeCount()),
      m_bandAlong(mesh.edgeCount(), noPair),
      m_roundApex(mesh.sideCount()),
      m_endsAtApex(mesh.sideCount()),
      m_loads(2 * mesh.edgeCount()) {}

std::uint64_t Sketch::fingerprint() const {
    std::uint64_t hash = 0;
    for (const int load : m_loads) {
        hash = Random(hash + load).next();
    }
    return hash;
}

void Sketch::lay(int pair, Band band) {
    for (const auto [edge, slot] : band.places) {
        m_bandsOver[edge].insert(m_bandsOver[edge].begin() + slot, pair);
    }
    m_bands[pair] = std::move(band);
    m_isLaid[pair] = true;
    listCuts(pair);
    count(pair, 1);
}

Band Sketch::lift(int pair) {
    count(pair, -1);
    m_isLaid[pair] = false;
    Band band = std::move(m_bands[pair]);
    for (auto& [edge, slot] : band.places) {
        std::vector<int>& bands = m_bandsOver[edge];
        slot = static_cast<int>(std::ranges::find(bands, pair) - bands.begin());
        bands.erase(bands.begin() + slot);
    }
    std::ranges::reverse(band.places);
    return band;
}

/// A band crosses the other diagonal of an edge when it cuts off the corner opposite that edge, when it
/// zigzags over the edge, or when it ends at one of the edge's vertices from inside one of its triangles.
void Sketch::listCuts(int pair) {
    const std::vector<int>& sides = m_bands[pair].sides;
    std::vector<int>& cuts = m_cuts[pair];
    cuts.clear();
    if (sides.empty()) {
        cuts.push_back(m_mesh.diagonalCut(*m_mesh.sideJoining(pair)));
        return;
    }
    for (const int side : {m_mesh.twin(sides.front()), sides.back()}) {
        cuts.push_back(m_mesh.diagonalCut(Mesh::next(side)));
        cuts.push_back(m_mesh.diagonalCut(Mesh::previous(side)));
    }
    bool leftByNext = false;
    for (std::size_t step = 0; step + 1 < sides.size(); ++step) {
        const int side = sides[step];
        const bool leavesByNext = m_mesh.twin(sides[step + 1]) == Mesh::next(side);
        cuts.push_back(m_mesh.edgeCut(side));
        cuts.push_back(m_mesh.diagonalCut(leavesByNext ? Mesh::previous(side) : Mesh::next(side)));
        if (step > 0 && leavesByNext != leftByNext) {
            cuts.push_back(m_mesh.diagonalCut(side));
        }
        leftByNext = leavesByNext;
    }
    cuts.push_back(m_mesh.edgeCut(sides.back()));
}

void Sketch::count(int pair, int change) {
    for (const int cut : m_cuts[pair]) {
        m_loads[cut] += change;
    }
    const std::vector<int>& sides = m_bands[pair].sides;
    if (sides.empty()) {
        m_bandAlong[m_mesh.edgeOf(*m_mesh.sideJoining(pair))] = change > 0 ? pair : noPair;
        return;
    }
    m_endsAtApex[m_mesh.twin(sides.front())] += change;
    m_endsAtApex[sides.back()] += change;
    for (std::size_t step = 0; step + 1 < sides.size(); ++step) {
        const int next = Mesh::next(sides[step]);
        m_roundApex[m_mesh.twin(sides[step + 1]) == next ? Mesh::next(next) : next] += change;
    }
}

Polyline Sketch::polylineOf(int pair) const {
    const auto between = [this](int from, int to, double part) {
        const Cell start = m_mesh.point(from);
        const Cell span = m_mesh.point(to) - start;
        return Point{(start.row + part * span.row) / 2, (start.column + part * span.column) / 2};
    };
    const std::vector<int>& sides = m_bands[pair].sides;
    const int start = sides.empty() ? 2 * pair : m_mesh.apex(m_mesh.twin(sides.front()));
    Polyline line{between(start, start, 0)};
    int slot = 0;
    for (std::size_t step = 0; step < sides.size(); ++step) {
        const int side = sides[step];
        const int bands = load(m_mesh.edgeCut(side));
        if (step == 0) {
            slot = roundApex(Mesh::previous(m_mesh.twin(side)));
        } else if (m_mesh.twin(side) == Mesh::next(sides[step - 1])) {
            slot += bands - load(m_mesh.edgeCut(sides[step - 1]));
        }
        line.push_back(
            between(m_mesh.origin(side), m_mesh.origin(Mesh::next(side)), (slot + 1.0) / (bands + 1.0)));
    }
    line.push_back(between(start ^ 1, start ^ 1, 0));
    return line;
}

} // namespace triptych::links::solver
