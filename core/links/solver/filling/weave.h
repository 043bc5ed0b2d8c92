#pragma once

#include "core/common/random.h"
#include "core/links/solver/board.h"

#include <vector>

namespace triptych::links::solver {

/// Disjoint paths, and the local changes that keep every one of them joined to its own ends.
/// Each change gives false, and does nothing, where it does not apply.
class Weave {
public:
    Weave(const Board& board, const Routes& routes);

    [[nodiscard]] const Links& links() const { return m_links; }
    /// The free cells that are on no path, in no order.
    [[nodiscard]] const std::vector<Site>& holes() const { return m_holes; }
    [[nodiscard]] bool isHole(Site site) const { return m_holeIndex[site] >= 0; }
    /// The pair whose path covers the site, or a negative number.
    [[nodiscard]] int ownerOf(Site site) const { return m_owner[site]; }
    /// How many cells `rewire` has walked over.
    [[nodiscard]] std::int64_t walked() const { return m_walked; }

    /// Pushes a link sideways over the hole and the next one in `direction`.
    bool stretch(Site hole, int direction);
    /// The reverse: pulls in a U-turn at `site`, which leaves two holes.
    bool retract(Site site);
    [[nodiscard]] bool canFlip(Site hole, int direction) const {
        return m_links[m_board->diagonal(hole, direction)] == cornerOf(reversed(direction)) &&
               m_board->isOpenBlock(hole, direction, turned(direction));
    }
    /// Flips the corner at `diagonal(hole, direction)` into the hole, which thereby moves there.
    bool flip(Site hole, int direction);
    /// Where a path runs alongside itself in the block of `site` and `diagonal(site, direction)`, swaps the
    /// two links for the other two. A loop that this cuts off is spliced into a path somewhere else.
    bool rewire(Site site, int direction, int maxLoop, Random& random);

private:
    [[nodiscard]] bool isLinked(Site site, int direction) const {
        return (m_links[site] & bitOf(direction)) != 0;
    }
    void toggleBlock(Site site, int along, int across);
    void cover(Site hole, int pair);
    void uncover(Site site);
    [[nodiscard]] bool spliceLoop(const Route& loop, Site notAt, Random& random);

    const Board* m_board;
    Links m_links;
    std::vector<int> m_owner;
    std::vector<Site> m_holes;
    std::vector<int> m_holeIndex;
    std::array<Route, 2> m_walks;
    std::int64_t m_walked = 0;
};

} // namespace triptych::links::solver
