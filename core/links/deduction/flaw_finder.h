#pragma once

#include "core/links/deduction/partial_cover.h"

#include <array>
#include <optional>
#include <vector>

namespace triptych::links {

/// Looks at the whole board for a flaw. One depth-first search gives the regions of the cells that have no
/// colour yet, and the cut cells, without which a region falls apart. It keeps its buffers from one call to
/// the next.
class FlawFinder {
public:
    [[nodiscard]] std::optional<Flaw> find(const PartialCover& cover);

private:
    struct Visit {
        /// Cells are numbered from 1 as the search reaches them. Those below this one run up to `last`.
        int order = 0;
        int last = 0;
        /// The least order that it or a cell below it has an edge to.
        int low = 0;
        int parent = nobody;
        /// The region's first cell.
        int region = nobody;
        int neighboursTried = 0;
        bool isCut = false;
        /// For a region's first cell: some pair can enter the region and leave it.
        bool isReached = false;
        /// Through the four sides, and along the cell's piece to its other tip. `nobody` where there is none.
        std::array<int, 5> neighbours{};
    };

    /// A pair that has just one region to run through.
    struct Confined {
        int pair;
        int region;
    };

    void survey(const PartialCover& cover);
    void searchRegion(int first, int& order);
    /// False if nothing connects the pair's tips.
    [[nodiscard]] bool placePair(const PartialCover& cover, int pair);
    [[nodiscard]] std::optional<Flaw> findUnreachedRegion(GridSize size) const;
    [[nodiscard]] std::optional<Flaw> findBottleneck(GridSize size) const;
    [[nodiscard]] bool mustPass(Confined pair, int cut) const;
    /// Names the part that `cell` is in once `cut` is removed from their region.
    [[nodiscard]] int partOf(int cell, int cut) const;

    std::vector<Visit> m_visits;
    std::vector<std::array<int, 2>> m_tips;
    std::vector<int> m_regions;
    std::vector<int> m_cuts;
    std::vector<Confined> m_confined;
    /// The cells that lack a link and have no colour.
    std::vector<int> m_colourless;
    int m_deadCell = nobody;
};

} // namespace triptych::links
