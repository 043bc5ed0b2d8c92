#include "core/links/solver/filling/weave.h"

#include <algorithm>
#include <bit>

namespace triptych::links::solver {
namespace {

constexpr int nobody = -1;

} // namespace

Weave::Weave(const Board& board, const Routes& routes)
    : m_board(&board),
      m_links(board.linksOf(routes)),
      m_owner(board.siteCount(), nobody),
      m_holeIndex(board.siteCount(), nobody) {
    for (int pair = 0; pair < board.pairCount(); ++pair) {
        for (const Site site : routes[pair]) {
            m_owner[site] = pair;
        }
    }
    for (const Site site : board.openSites()) {
        if (board.isFree(site) && m_links[site] == 0) {
            uncover(site);
        }
    }
}

bool Weave::stretch(Site hole, int direction) {
    const Site other = m_board->next(hole, direction);
    if (!isHole(other)) {
        return false;
    }
    const auto canPushFrom = [&](int side) {
        return isLinked(m_board->next(hole, side), direction) && m_board->isOpenBlock(hole, direction, side);
    };
    const int side = turned(direction, canPushFrom(turned(direction)) ? 1 : 3);
    if (!canPushFrom(side)) {
        return false;
    }
    const int pair = m_owner[m_board->next(hole, side)];
    toggleBlock(hole, direction, side);
    cover(hole, pair);
    cover(other, pair);
    return true;
}

bool Weave::retract(Site site) {
    for (int direction = 0; direction < directions; ++direction) {
        if (m_links[site] != cornerOf(direction) ||
            !m_board->isOpenBlock(site, direction, turned(direction))) {
            continue;
        }
        for (const auto& [along, across] :
             {std::pair(direction, turned(direction)), std::pair(turned(direction), direction)}) {
            if (const Site other = m_board->next(site, along); isLinked(other, across)) {
                toggleBlock(site, along, across);
                uncover(site);
                uncover(other);
                return true;
            }
        }
    }
    return false;
}

bool Weave::flip(Site hole, int direction) {
    if (!canFlip(hole, direction)) {
        return false;
    }
    const Site corner = m_board->diagonal(hole, direction);
    toggleBlock(hole, direction, turned(direction));
    cover(hole, m_owner[corner]);
    uncover(corner);
    return true;
}

bool Weave::rewire(Site site, int direction, int maxLoop, Random& random) {
    if (m_owner[site] == nobody || !m_board->isOpenBlock(site, direction, turned(direction))) {
        return false;
    }
    const Site opposite = m_board->diagonal(site, direction);
    const int along = isLinked(site, direction) ? direction : turned(direction);
    const int across = along == direction ? turned(direction) : direction;
    if (m_owner[opposite] != m_owner[site] || !isLinked(site, along) ||
        !isLinked(opposite, reversed(along)) || isLinked(site, across) ||
        isLinked(opposite, reversed(across))) {
        return false;
    }
    toggleBlock(site, along, across);

    // Walk on from both new links at once. One that comes back is on a loop; one that meets an end is not.
    std::array<unsigned, 2> onward{bitOf(across), bitOf(reversed(across))};
    m_walks[0].assign(1, site);
    m_walks[1].assign(1, opposite);
    for (int step = 0; step < 2 * maxLoop; ++step) {
        if (onward[0] == 0 && onward[1] == 0) {
            return true;
        }
        if (onward[step % 2] == 0) {
            continue;
        }
        ++m_walked;
        Route& walk = m_walks[step % 2];
        const int heading = std::countr_zero(onward[step % 2]);
        const Site next = m_board->next(walk.back(), heading);
        if (next == walk.front()) {
            if (spliceLoop(walk, site + opposite, random)) {
                return true;
            }
            break;
        }
        walk.push_back(next);
        onward[step % 2] = m_links[next] ^ bitOf(reversed(heading));
    }
    toggleBlock(site, along, across);
    return false;
}

/// A block is known by the sum of two opposite sites, which is the same for both diagonals.
bool Weave::spliceLoop(const Route& loop, Site notAt, Random& random) {
    const auto paint = [&](int pair) {
        for (const Site site : loop) {
            m_owner[site] = pair;
        }
    };
    const int owner = m_owner[loop.front()];
    const int length = static_cast<int>(loop.size());
    const int first = random.below(length);
    paint(nobody);
    for (int step = first; step < first + length; ++step) {
        const Site site = loop[step % length];
        const Site next = loop[(step + 1) % length];
        const int along = m_board->directionTo(site, next);
        for (const int across : {turned(along), turned(along, 3)}) {
            const Site beside = m_board->next(site, across);
            if (m_owner[beside] != nobody && isLinked(beside, along) && beside + next != notAt &&
                m_board->isOpenBlock(site, along, across)) {
                toggleBlock(site, along, across);
                paint(m_owner[beside]);
                return true;
            }
        }
    }
    paint(owner);
    return false;
}

/// Every change toggles the four links of one block of 2x2 cells.
void Weave::toggleBlock(Site site, int along, int across) {
    m_board->toggle(m_links, site, along);
    m_board->toggle(m_links, site, across);
    m_board->toggle(m_links, m_board->next(site, along), across);
    m_board->toggle(m_links, m_board->next(site, across), along);
}

void Weave::cover(Site hole, int pair) {
    m_owner[hole] = pair;
    m_holes[m_holeIndex[hole]] = m_holes.back();
    m_holeIndex[m_holes.back()] = m_holeIndex[hole];
    m_holes.pop_back();
    m_holeIndex[hole] = nobody;
}

void Weave::uncover(Site site) {
    m_owner[site] = nobody;
    m_holeIndex[site] = static_cast<int>(m_holes.size());
    m_holes.push_back(site);
}

} // namespace triptych::links::solver
