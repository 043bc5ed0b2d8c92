#pragma once

#include "core/common/random.h"
#include "core/links/solver/bands/bucket_queue.h"
#include "core/links/solver/bands/sketch.h"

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

    /// What the search needs to know of a side, in one place.
    struct Doorway {
        int next;
        int previous;
        /// The side by which the triangle beyond is entered, or `Mesh::noSide` at a barrier.
        int beyond;
        int edgeCut;
        /// Each edge has a range of nodes, one a gap.
        int firstNode;
        int apex;
        /// The pairs that end at its two vertices.
        int originPair;
        int tipPair;
        bool isForward;
    };

    /// A gap, counted from the origin of the side by which it is entered, and the best way to it.
    struct Label {
        int side = 0;
        int parent = -1;
        std::int16_t gap = 0;
        Exit exit = Exit::None;
    };

    struct Visit {
        int node;
        float cost;
    };

    [[nodiscard]] int bandCount(int side) const { return m_sketch.load(m_doorways[side].edgeCut); }
    [[nodiscard]] float diagonalToll(int side) const { return m_tolls[m_doorways[side].edgeCut + 1]; }
    [[nodiscard]] float crossingToll(int pair) const;
    [[nodiscard]] float longToll(int side, bool endsAtApex, int node) const;
    [[nodiscard]] float noise();
    [[nodiscard]] int forwardGap(int side, int gap) const;
    void begin(int pair, float budget, std::optional<float> crossingToll);
    void enter(int leftSide, int gap, float cost, int parent, Exit exit);
    void reach(int side, int gap, float cost, int parent, Exit exit);
    void expand(int node);
    void crossFrom(int node, float cost);
    void search();
    [[nodiscard]] Found traceBack(int node) const;

    const Sketch& m_sketch;
    const Mesh& m_mesh;
    const Prices& m_prices;
    Random& m_random;
    std::vector<Doorway> m_doorways;
    std::vector<Label> m_labels;
    /// By node. It is negative once the node is expanded.
    std::vector<float> m_costs;
    /// The price of each cut that is full now.
    std::vector<float> m_tolls;
    BucketQueue m_queue;
    /// The expanded nodes in order, from which the bands beside them may yet be crossed.
    std::vector<Visit> m_uncrossed;
    std::int64_t m_effort = 0;

    int m_start = 0;
    std::optional<float> m_crossingToll;
    std::uint32_t m_tollSeed = 0;
    std::uint32_t m_noise = 0;
    float m_bestCost = 0;
    std::optional<int> m_bestNode;
};

} // namespace triptych::links::solver
