#include "core/links/solver/bands/annealer.h"

#include "core/links/solver/bands/cut_finder.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace triptych::links::solver {
namespace {

constexpr float edgePrice = 0.004F;
constexpr float overflowPrice = 1;
constexpr float missingPrice = 3;
constexpr float temperature = 0.3F;
constexpr float lowestCrossingToll = 0.5F;
constexpr int crossingTollOctaves = 5;
constexpr int minExtraLifts = 1;
constexpr int maxExtraLifts = 5;
/// So many of a step's bands may push others out of their way.
constexpr std::size_t pushingBands = 2;
/// One pick in so many is of a pair at a fault. The cause of a fault often lies far from it.
constexpr int picksPerFaultPick = 3;

constexpr int stepsPerRepricing = 10;
constexpr float overflowPriceGain = 0.3F;
constexpr float overflowPriceGrowth = 1.03F;
constexpr float highestOverflowPrice = 1000;
constexpr float missingPriceGain = 1.5F;
constexpr float priceDecay = 0.999F;
/// A band pays this part of a contested cut's price even while there is room, and so leaves that room to
/// others.
constexpr float contestedShare = 0.05F;

constexpr float troublePrice = 0.15F;
constexpr float troubleDecay = 0.97F;
constexpr float troubleBlur = 1.5F;
constexpr int maxEdgesDisturbed = 4;

/// For each edge that a band crosses though the path that it imitates does not.
constexpr float strayPrice = 2;
constexpr float maxEdgesStrayed = 12;

constexpr Work workPerLinkCompared = 2;
constexpr Work workPerGap = 40;
constexpr Work workPerCut = 10;

} // namespace

Annealer::Annealer(const Mesh& mesh, int pairCount, Random& random)
    : m_mesh(mesh),
      m_random(random),
      m_sketch(mesh, pairCount),
      m_prices{std::vector(mesh.edgeCount(), edgePrice), std::vector(2 * mesh.edgeCount(), overflowPrice),
               std::vector(pairCount, missingPrice)},
      m_finder(m_sketch, m_prices, random),
      m_trouble(mesh.edgeCount()),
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
    m_allowance = static_cast<float>(-temperature * std::log(double{m_random.fraction()}));
    const int leader = pickPair();
    const Move move{leader, !m_sketch.isLaid(leader)};
    lift(leader);
    for (int extra = m_random.between(minExtraLifts, maxExtraLifts); extra > 0; --extra) {
        lift(pickPair());
    }
    m_waiting.erase(m_waiting.begin());
    relay(leader, anyCrossingToll());
    m_random.shuffle(m_waiting);
    for (std::size_t next = 0; next < m_waiting.size() && m_allowance >= 0; ++next) {
        relay(m_waiting[next], next + 1 < pushingBands ? std::optional(anyCrossingToll()) : std::nullopt);
    }
    if (m_allowance < 0) {
        takeBack();
        return std::nullopt;
    }
    listFaults();
    return m_sketch.isLaid(leader) ? std::optional(move) : std::nullopt;
}

void Annealer::allowMissing(int pairs) {
    m_mayMiss = pairs;
    listFaults();
}

void Annealer::restart() {
    widen();
    for (int pair = 0; pair < m_sketch.pairCount(); ++pair) {
        if (m_sketch.isLaid(pair)) {
            m_sketch.lift(pair);
        }
    }
    std::ranges::fill(m_prices.overflow, overflowPrice);
    std::ranges::fill(m_prices.missing, missingPrice);
    std::ranges::fill(m_trouble, 0.0F);
    listFaults();
    priceEdges();
}

void Annealer::narrow(const std::vector<Cut>& cuts) {
    for (const Cut& cut : cuts) {
        m_sketch.setCapacity(m_narrowed.emplace_back(watch(cut), cut.capacity).first, cut.capacity - 1);
    }
    listFaults();
}

void Annealer::widen() {
    if (m_narrowed.empty()) {
        return;
    }
    for (const auto& [cut, capacity] : std::exchange(m_narrowed, {})) {
        m_sketch.setCapacity(cut, capacity);
        m_prices.overflow[cut] = overflowPrice;
    }
    listFaults();
    priceEdges();
}

/// Short paths go first, so that a long one cannot cut across where it should go round them.
void Annealer::imitate(const std::vector<Path>& paths) {
    std::vector<int> pairs(paths.size());
    std::iota(pairs.begin(), pairs.end(), 0);
    std::ranges::sort(pairs, {}, [&](int pair) { return std::pair(paths[pair].size(), pair); });
    for (const int pair : pairs) {
        for (int edge = 0; edge < m_mesh.edgeCount(); ++edge) {
            m_prices.edge[edge] = m_mesh.meets(edge, paths[pair]) ? edgePrice : strayPrice;
        }
        m_bookkeeping += m_mesh.edgeCount() * std::ssize(paths[pair]) * workPerLinkCompared;
        if (std::optional<BandFinder::Found> found =
                m_finder.find(pair, maxEdgesStrayed * strayPrice, std::nullopt)) {
            m_sketch.lay(pair, std::move(found->band));
        }
    }
    listFaults();
    priceEdges();
}

void Annealer::disturb(Cell cell, float strength) {
    std::vector<std::pair<float, int>> edges;
    for (int edge = 0; edge < m_mesh.edgeCount(); ++edge) {
        if (m_sketch.load(2 * edge) > 0 || m_sketch.bandAlong(edge) != Sketch::noPair) {
            edges.emplace_back(m_mesh.distanceTo(edge, cell) + troubleBlur * m_random.fraction(), edge);
        }
    }
    const auto count = std::min<std::ptrdiff_t>(m_random.between(1, maxEdgesDisturbed), std::ssize(edges));
    std::ranges::partial_sort(edges, edges.begin() + count);
    edges.resize(count);
    for (const auto& [distance, edge] : edges) {
        m_trouble[edge] += troublePrice * strength * m_random.fraction();
    }
    m_waiting.clear();
    for (const auto& [distance, edge] : edges) {
        const std::vector<int>& bands = m_sketch.bandsOver(edge);
        if (m_sketch.bandAlong(edge) != Sketch::noPair) {
            lift(m_sketch.bandAlong(edge));
        } else if (!bands.empty()) {
            lift(bands[m_random.below(static_cast<int>(bands.size()))]);
        }
    }
    for (float& price : m_trouble) {
        price *= troubleDecay;
    }
    m_bookkeeping += m_mesh.edgeCount() * workPerGap;
    listFaults();
    priceEdges();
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
    int side = 0;
    if (m_sketch.isLong(cut)) {
        const std::vector<int>& sides = m_sketch.longCut(cut).sides;
        side = sides[m_random.below(static_cast<int>(sides.size()))];
    } else {
        side = m_mesh.forwardSideOfCut(cut);
    }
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
    float energy = m_sketch.bandAlong(cuts.front() / 2) == pair ? m_prices.edge[cuts.front() / 2] : 0;
    for (const int cut : cuts) {
        energy += cut % 2 == 0 && !m_sketch.isLong(cut) ? m_prices.edge[cut / 2] : 0;
        energy +=
            m_sketch.load(cut) - m_timesCounted[cut]++ > m_sketch.capacity(cut) ? m_prices.overflow[cut] : 0;
    }
    for (const int cut : cuts) {
        m_timesCounted[cut] = 0;
    }
    m_bookkeeping += std::ssize(cuts) * workPerCut;
    return energy;
}

float Annealer::anyCrossingToll() {
    const auto octave = static_cast<float>(1U << static_cast<unsigned>(m_random.below(crossingTollOctaves)));
    return lowestCrossingToll * octave * (1 + m_random.fraction());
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
        if (crossingToll) {
            makeRoomFor(pair);
        }
    } else {
        for (const int blocker : found->blockers) {
            lift(blocker);
        }
        relay(pair, std::nullopt);
    }
}

/// If the pair's band overfills a cut, another band is lifted from there. It may have a way round.
void Annealer::makeRoomFor(int pair) {
    std::optional<int> overfull;
    int candidates = 0;
    for (const int cut : m_sketch.cutsOf(pair)) {
        if (m_sketch.load(cut) > m_sketch.capacity(cut) && m_random.below(++candidates) == 0) {
            overfull = cut;
        }
    }
    if (!overfull) {
        return;
    }
    int rival = pair;
    candidates = 0;
    for (int other = 0; other < m_sketch.pairCount(); ++other) {
        const std::vector<int>& cuts = m_sketch.cutsOf(other);
        m_bookkeeping += std::ssize(cuts) / 2;
        if (other != pair && m_sketch.isLaid(other) && std::ranges::count(cuts, *overfull) > 0 &&
            m_random.below(++candidates) == 0) {
            rival = other;
        }
    }
    if (rival != pair) {
        lift(rival);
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
        if (m_sketch.load(cut) > m_sketch.capacity(cut)) {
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
    if (isFaultless()) {
        watchAnOverfullCut();
    }
}

/// Watching every cut would slow each step down, and few of the long ones ever matter.
void Annealer::watchAnOverfullCut() {
    if (const std::optional<Cut> cut = findOverfullCut(m_sketch, m_bookkeeping)) {
        m_overfullCuts.push_back(watch(*cut));
    }
}

int Annealer::watch(const Cut& cut) {
    const int number = m_sketch.watch(cut);
    m_prices.overflow.resize(m_sketch.cutCount(), overflowPrice);
    m_timesCounted.resize(m_sketch.cutCount());
    return number;
}

void Annealer::reprice() {
    for (float& price : m_prices.overflow) {
        price = overflowPrice + (price - overflowPrice) * priceDecay;
    }
    for (float& price : m_prices.missing) {
        price = missingPrice + (price - missingPrice) * priceDecay;
    }
    for (const int cut : m_overfullCuts) {
        float& price = m_prices.overflow[cut];
        price = std::min(price * overflowPriceGrowth + overflowPriceGain, highestOverflowPrice);
    }
    for (const int pair : m_missingPairs) {
        m_prices.missing[pair] += missingCount() > m_mayMiss ? missingPriceGain : 0;
    }
    priceEdges();
}

void Annealer::priceEdges() {
    for (int edge = 0; edge < m_mesh.edgeCount(); ++edge) {
        const float contested =
            m_prices.overflow[2 * edge] + m_prices.overflow[2 * edge + 1] - 2 * overflowPrice;
        m_prices.edge[edge] = edgePrice + m_trouble[edge] + contestedShare * contested;
    }
    m_bookkeeping += std::ssize(m_prices.overflow);
}

} // namespace triptych::links::solver
