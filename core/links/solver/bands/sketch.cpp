#include "core/links/solver/bands/sketch.h"

#include "core/common/random.h"

#include <algorithm>
#include <iterator>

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
      m_loads(2 * mesh.edgeCount()),
      m_longCutsIn(mesh.sideCount() / 3) {
    for (int cut = 0; cut < cutCount(); ++cut) {
        m_capacities.push_back(mesh.capacity(cut));
    }
}

std::uint64_t Sketch::fingerprint() const {
    std::uint64_t hash = 0;
    for (int edge = 0; edge < m_mesh.edgeCount(); ++edge) {
        hash = Random(hash + load(2 * edge)).next();
    }
    return hash;
}

int Sketch::watch(const Cut& cut) {
    if (cut.sides.empty()) {
        return m_mesh.edgeCut(*m_mesh.sideBetween(cut.from, cut.to));
    }
    if (cut.sides.size() == 1) {
        return m_mesh.diagonalCut(cut.sides.front());
    }
    for (const int known : longCutsAt(cut.sides.front())) {
        if (longCut(known).from == cut.from && longCut(known).to == cut.to) {
            return known;
        }
    }
    for (const int side : cut.sides) {
        m_longCutsIn[side / 3].push_back(cutCount());
    }
    m_longCutsIn[m_mesh.twin(cut.sides.back()) / 3].push_back(cutCount());
    m_loads.push_back(0);
    m_capacities.push_back(cut.capacity);
    m_longCuts.push_back(cut);
    for (int pair = 0; pair < pairCount(); ++pair) {
        if (isLaid(pair)) {
            count(pair, -1);
            listCuts(pair);
            listLongCuts(pair);
            count(pair, 1);
        }
    }
    return cutCount() - 1;
}

void Sketch::lay(int pair, Band band) {
    for (const auto [edge, slot] : band.places) {
        m_bandsOver[edge].insert(m_bandsOver[edge].begin() + slot, pair);
    }
    m_bands[pair] = std::move(band);
    m_isLaid[pair] = true;
    listCuts(pair);
    listLongCuts(pair);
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

void Sketch::listLongCuts(int pair) {
    const std::vector<int>& sides = m_bands[pair].sides;
    if (m_longCuts.empty()) {
        return;
    }
    if (sides.empty()) {
        const int side = *m_mesh.sideJoining(pair);
        std::ranges::copy_if(longCutsAt(side), std::back_inserter(m_cuts[pair]),
                             [&](int cut) { return bankOfSide(cut, side) == 0; });
        return;
    }
    const auto entryBank = [&](int cut, std::size_t step) {
        for (; step > 0; --step) {
            if (const int bank = bankOfSide(cut, sides[step - 1]); bank != 0) {
                return bank;
            }
        }
        return bankOfVertex(cut, m_mesh.apex(m_mesh.twin(sides.front())));
    };
    for (std::size_t step = 0; step <= sides.size(); ++step) {
        const bool isLast = step == sides.size();
        const int side = isLast ? sides.back() : m_mesh.twin(sides[step]);
        for (const int cut : longCutsAt(side)) {
            const int exitBank = isLast ? bankOfVertex(cut, m_mesh.apex(side)) : bankOfSide(cut, side);
            if (exitBank != 0 && entryBank(cut, step) == -exitBank) {
                m_cuts[pair].push_back(cut);
            }
        }
    }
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
