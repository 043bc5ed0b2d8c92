#include "core/links/solver/bands/annealer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace triptych::links::solver {
namespace {

constexpr float edgePrice = 0.06F;
constexpr float overflowPrice = 1;
constexpr float missingPrice = 3;
constexpr float temperature = 0.3F;
constexpr float lowestCrossingToll = 0.04F;
constexpr float crossingTollRange = 30;
constexpr int maxExtraLifts = 5;
/// One pick in so many is of a pair at a fault. The cause of a fault often lies far from it.
constexpr int picksPerFaultPick = 5;

constexpr int stepsPerRepricing = 10;
constexpr float overflowPriceGain = 0.3F;
constexpr float missingPriceGain = 1.5F;
constexpr float priceDecay = 0.999F;
constexpr float troublePrice = 0.7F;
constexpr float troubleDecay = 0.9F;

constexpr Work workPerGap = 100;
constexpr Work workPerCut = 10;

} // namespace

Annealer::Annealer(const Mesh& mesh, int pairCount, Random& random)
    : m_mesh(mesh),
      m_random(random),
      m_sketch(mesh, pairCount),
      m_prices{std::vector(mesh.edgeCount(), edgePrice), std::vector(2 * mesh.edgeCount(), overflowPrice),
               std::vector(pairCount, missingPrice)},
      m_finder(m_sketch, m_prices, random),
      m_timesCounted(m_prices.overflow.size()) {
    listFaults();
}

Work Annealer::work() const {
    return m_finder.effort() * workPerGap + m_bookkeeping;
}

std::optional<Annealer::Move> Annealer::step() {
    if (++m_steps % stepsPerRepricing == 0) {
        reprice();
    }
    m_changes.clear();
    m_waiting.clear();
    m_allowance = -temperature * std::log(m_random.fraction());
    const int leader = pickPair();
    const Move move{leader, !m_sketch.isLaid(leader)};
    lift(leader);
    for (int extra = m_random.between(0, maxExtraLifts); extra > 0; --extra) {
        lift(pickPair());
    }
    m_waiting.erase(m_waiting.begin());
    relay(leader, lowestCrossingToll * std::pow(crossingTollRange, m_random.fraction()));
    m_random.shuffle(m_waiting);
    for (std::size_t next = 0; next < m_waiting.size() && m_allowance >= 0; ++next) {
        relay(m_waiting[next], std::nullopt);
    }
    if (m_allowance < 0) {
        takeBack();
        return std::nullopt;
    }
    listFaults();
    return m_sketch.isLaid(leader) ? std::optional(move) : std::nullopt;
}

void Annealer::clearAround(Cell cell, int count) {
    std::vector<int> sides(m_mesh.sideCount());
    std::iota(sides.begin(), sides.end(), 0);
    std::ranges::sort(sides, {}, [&](int side) {
        const Cell apart = m_mesh.point(m_mesh.origin(side)) + m_mesh.point(m_mesh.origin(Mesh::next(side))) -
                           Cell{4 * cell.row, 4 * cell.column};
        return std::pair(std::abs(apart.row) + std::abs(apart.column), side);
    });
    for (float& price : m_prices.edge) {
        price = edgePrice + (price - edgePrice) * troubleDecay;
    }
    m_waiting.clear();
    for (auto side = sides.begin(); side != sides.end() && std::ssize(m_waiting) < count; ++side) {
        m_prices.edge[m_mesh.edgeOf(*side)] +=
            m_sketch.load(m_mesh.edgeCut(*side)) > 0 ? troublePrice * m_random.fraction() : 0;
        lift(pickPairNear(m_mesh.edgeCut(*side)));
    }
    m_bookkeeping += m_mesh.sideCount() * workPerGap;
    listFaults();
}

int Annealer::pickPair() {
    const auto missing = static_cast<int>(m_missingPairs.size());
    if (isFaultless() || m_random.below(picksPerFaultPick) > 0) {
        return m_random.below(static_cast<int>(m_prices.missing.size()));
    }
    const int fault = m_random.below(missing + static_cast<int>(m_overfullCuts.size()));
    return fault < missing ? m_missingPairs[fault] : pickPairNear(m_overfullCuts[fault - missing]);
}

/// Wanders over the mesh from the cut until it meets a band, or an end.
int Annealer::pickPairNear(int cut) {
    int side = m_mesh.forwardSideOfCut(cut);
    for (bool moves = cut != m_mesh.edgeCut(side);; moves = true) {
        if (moves) {
            side = m_random.below(2) == 0 || m_mesh.twin(side) == Mesh::noSide ? side : m_mesh.twin(side);
            side = m_random.below(2) == 0 ? Mesh::next(side) : Mesh::previous(side);
        }
        if (const std::vector<int>& bands = m_sketch.bandsOver(m_mesh.edgeOf(side)); !bands.empty()) {
            return bands[m_random.below(static_cast<int>(bands.size()))];
        }
        if (const int pair = m_mesh.origin(side) / 2; pair < std::ssize(m_prices.missing)) {
            return pair;
        }
    }
}

float Annealer::energyOf(int pair) {
    const std::vector<int>& cuts = m_sketch.cutsOf(pair);
    float energy = 0;
    for (const int cut : cuts) {
        energy += cut % 2 == 0 ? m_prices.edge[cut / 2] : 0;
        energy +=
            m_sketch.load(cut) - m_timesCounted[cut]++ > m_mesh.capacity(cut) ? m_prices.overflow[cut] : 0;
    }
    for (const int cut : cuts) {
        m_timesCounted[cut] = 0;
    }
    m_bookkeeping += std::ssize(cuts) * workPerCut;
    return energy;
}

void Annealer::lift(int pair) {
    if (std::ranges::find(m_waiting, pair) != m_waiting.end()) {
        return;
    }
    m_waiting.push_back(pair);
    if (m_sketch.isLaid(pair)) {
        m_allowance += energyOf(pair);
        m_changes.push_back({pair, m_sketch.lift(pair)});
    } else {
        m_allowance += m_prices.missing[pair];
    }
}

void Annealer::relay(int pair, std::optional<float> crossingToll) {
    const float budget =
        crossingToll ? m_prices.missing[pair] * 2 : std::min(m_prices.missing[pair], m_allowance);
    std::optional<BandFinder::Found> found = m_finder.find(pair, budget, crossingToll);
    if (!found) {
        m_allowance -= m_prices.missing[pair];
    } else if (found->blockers.empty()) {
        m_sketch.lay(pair, std::move(found->band));
        m_changes.push_back({pair, std::nullopt});
        m_allowance -= energyOf(pair);
    } else {
        for (const int blocker : found->blockers) {
            lift(blocker);
        }
        relay(pair, std::nullopt);
    }
}

void Annealer::takeBack() {
    for (; !m_changes.empty(); m_changes.pop_back()) {
        if (auto& [pair, lifted] = m_changes.back(); lifted) {
            m_sketch.lay(pair, std::move(*lifted));
        } else {
            m_sketch.lift(pair);
        }
    }
}

void Annealer::listFaults() {
    m_overfullCuts.clear();
    for (int cut = 0; cut < std::ssize(m_prices.overflow); ++cut) {
        if (m_sketch.load(cut) > m_mesh.capacity(cut)) {
            m_overfullCuts.push_back(cut);
        }
    }
    m_missingPairs.clear();
    for (int pair = 0; pair < std::ssize(m_prices.missing); ++pair) {
        if (!m_sketch.isLaid(pair)) {
            m_missingPairs.push_back(pair);
        }
    }
    m_bookkeeping += std::ssize(m_prices.overflow);
}

void Annealer::reprice() {
    for (float& price : m_prices.overflow) {
        price = overflowPrice + (price - overflowPrice) * priceDecay;
    }
    for (float& price : m_prices.missing) {
        price = missingPrice + (price - missingPrice) * priceDecay;
    }
    for (const int cut : m_overfullCuts) {
        m_prices.overflow[cut] += overflowPriceGain;
    }
    for (const int pair : m_missingPairs) {
        m_prices.missing[pair] += missingPriceGain;
    }
    m_bookkeeping += std::ssize(m_prices.overflow);
}

} // namespace triptych::links::solver
