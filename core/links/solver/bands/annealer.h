#pragma once

#include "core/links/solver/bands/band_finder.h"
#include "core/links/solver/race/search.h"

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
    [[nodiscard]] bool isFaultless() const { return m_overfullCuts.empty() && m_missingPairs.empty(); }
    [[nodiscard]] Work work() const;

    /// Gives nothing if the change was taken back.
    std::optional<Move> step();
    /// Lifts up to `count` bands near the cell for good, and makes the edges there dearer for a while.
    void clearAround(Cell cell, int count);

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
    void lift(int pair);
    void relay(int pair, std::optional<float> crossingToll);
    void takeBack();
    void listFaults();
    void reprice();

    const Mesh& m_mesh;
    Random& m_random;
    Sketch m_sketch;
    Prices m_prices;

    BandFinder m_finder;
    std::vector<int> m_overfullCuts;
    std::vector<int> m_missingPairs;
    std::vector<int> m_timesCounted;
    std::int64_t m_steps = 0;
    Work m_bookkeeping = 0;

    /// Within a step: what has been done, the pairs still to lay, and the energy that may yet be spent.
    std::vector<Change> m_changes;
    std::vector<int> m_waiting;
    float m_allowance = 0;
};

} // namespace triptych::links::solver
