#pragma once

#include "core/links/solver/bands/band_finder.h"
#include "core/links/solver/race/search.h"

#include <optional>
#include <vector>

namespace triptych::links::solver {

/// Looks for a sketch in which every pair has a band and no cut is over its capacity. Each step lifts a
/// few bands and lays them anew. Faults that persist grow dearer, until curing them is worth making others.
class Annealer {
public:
    struct Move {
        /// The pair that led the change.
        int pair;
        bool isFirstBand;
    };

    Annealer(const Mesh& mesh, int pairCount, Random& random);

    [[nodiscard]] const Sketch& sketch() const { return m_sketch; }
    [[nodiscard]] bool isFaultless() const { return m_overfullCuts.empty() && missingCount() <= m_mayMiss; }
    [[nodiscard]] int missingCount() const { return static_cast<int>(m_missingPairs.size()); }
    /// It grows for as long as the cut is over its capacity.
    [[nodiscard]] float overflowPriceOf(int cut) const { return m_prices.overflow[cut]; }
    [[nodiscard]] Work work() const;

    /// Gives nothing if the change was taken back.
    std::optional<Move> step();
    /// So many pairs may stay without a band, and it is no fault.
    void allowMissing(int pairs);
    /// Lifts every band, and forgets all but the long cuts that it has found.
    void restart();
    /// Lets one band fewer cross each of the cuts, until `widen` gives them all their room back.
    void narrow(const std::vector<Cut>& cuts);
    void widen();
    /// On an empty sketch, lays each band as nearly along its path as it can.
    void imitate(const std::vector<Path>& paths);
    /// Lifts a few bands near the cell, and makes the edges that they crossed there dearer for a while.
    void disturb(Cell cell, float strength);

private:
    struct Change {
        int pair;
        /// The band that was lifted, or nothing if one was laid.
        std::optional<Band> lifted;
    };

    [[nodiscard]] int pickPair();
    [[nodiscard]] int pickPairNear(int cut);
    /// What the pair's laid band adds to the energy.
    [[nodiscard]] float energyOf(int pair);
    [[nodiscard]] float anyCrossingToll();
    void lift(int pair);
    void relay(int pair, std::optional<float> crossingToll);
    void makeRoomFor(int pair);
    void takeBack();
    void listFaults();
    void watchAnOverfullCut();
    int watch(const Cut& cut);
    void reprice();
    void priceEdges();

    const Mesh& m_mesh;
    Random& m_random;
    Sketch m_sketch;
    Prices m_prices;
    BandFinder m_finder;
    std::vector<int> m_overfullCuts;
    std::vector<int> m_missingPairs;
    /// By edge: what `disturb` adds to its price.
    std::vector<float> m_trouble;
    /// Cuts, each with its true capacity.
    std::vector<std::pair<int, int>> m_narrowed;
    std::vector<int> m_timesCounted;
    int m_mayMiss = 0;
    std::int64_t m_steps = 0;
    Work m_bookkeeping = 0;

    /// Within a step: what has been done, the pairs still to lay, and the energy that may yet be spent.
    std::vector<Change> m_changes;
    std::vector<int> m_waiting;
    float m_allowance = 0;
};

} // namespace triptych::links::solver
