#pragma once

#include "core/common/random.h"
#include "core/links/solver/bands/sketch.h"
#include "core/links/solver/routing/cost_queue.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace triptych::links::solver {

struct Prices {
    /// For crossing each edge, however much room it has.
    std::vector<float> edge;
    /// For going through each cut when it is full.
    std::vector<float> overflow;
    /// For leaving each pair without a band.
    std::vector<float> missing;
};

/// Finds a pair's cheapest band by Dijkstra's method, over the gaps between the bands on each edge.
class BandFinder {
public:
    struct Found {
        /// It can be laid only if there are no blockers.
        Band band;
        /// The pairs whose bands it would cross. One may be named twice.
        std::vector<int> blockers;
    };

    BandFinder(const Sketch& sketch, const Prices& prices, Random& random);

    /// Gives nothing if all bands cost more than `budget`. Only with a `crossingToll` may it cross others.
    [[nodiscard]] std::optional<Found> find(int pair, float budget, std::optional<float> crossingToll);
    /// How many gaps have been searched, in all.
    [[nodiscard]] std::int64_t effort() const { return m_effort; }

private:
    enum class Exit : std::uint8_t { None, ByNext, ByPrevious };

    /// A gap, counted from the origin of the side by which it is entered, and the best way to it.
    struct Label {
        int side = 0;
        int gap = 0;
        float cost = 0;
        int parent = -1;
        Exit exit = Exit::None;
        int search = 0;
        bool isSettled = false;
    };

    [[nodiscard]] int bandCount(int side) const { return m_sketch.load(m_mesh.edgeCut(side)); }
    [[nodiscard]] float overflowToll(int cut) const {
        return m_sketch.load(cut) >= m_mesh.capacity(cut) ? m_prices.overflow[cut] : 0;
    }
    [[nodiscard]] float diagonalToll(int side) const { return overflowToll(m_mesh.diagonalCut(side)); }
    [[nodiscard]] float crossingToll(int pair) const;
    [[nodiscard]] int forwardGap(const Label& label) const;
    void enter(int leftSide, int gap, float cost, int parent, Exit exit);
    void reach(const Label& label);
    void expand(int node);
    [[nodiscard]] Found traceBack(int node) const;

    const Sketch& m_sketch;
    const Mesh& m_mesh;
    const Prices& m_prices;
    Random& m_random;
    /// Each edge has a range of nodes, one a gap.
    std::vector<int> m_firstNodes;
    std::vector<Label> m_labels;
    CostQueue m_queue;
    std::int64_t m_effort = 0;

    int m_search = 0;
    int m_start = 0;
    std::optional<float> m_crossingToll;
    std::uint64_t m_tollSeed = 0;
    float m_bestCost = 0;
    std::optional<int> m_bestNode;
};

} // namespace triptych::links::solver
