#include "core/links/solver/exact/shapes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

namespace triptych::links::solver {
namespace {

template <typename Predicate>
constexpr ShapeSet shapesWhere(Predicate holds) {
    ShapeSet set = 0;
    for (unsigned shape = 0; shape < 16; ++shape) {
        set |= holds(shape) ? 1U << shape : 0U;
    }
    return set;
}

template <typename Predicate>
constexpr std::array<ShapeSet, directions> shapesByDirection(Predicate holds) {
    std::array<ShapeSet, directions> sets{};
    for (int direction = 0; direction < directions; ++direction) {
        sets[direction] = shapesWhere([&](unsigned shape) { return holds(shape, direction); });
    }
    return sets;
}

constexpr ShapeSet noLinks = 1;
constexpr ShapeSet endShapes = shapesWhere([](unsigned shape) { return std::popcount(shape) == 1; });
constexpr ShapeSet freeShapes = shapesWhere([](unsigned shape) { return std::popcount(shape) == 2; });
constexpr auto linking = shapesByDirection([](unsigned shape, int to) { return (shape & bitOf(to)) != 0; });
constexpr auto turning = shapesByDirection([](unsigned shape, int to) { return shape == cornerOf(to); });
/// What may lie diagonally inside a corner without linking to its arms, which would make a U-turn.
constexpr auto nesting =
    shapesByDirection([](unsigned shape, int to) { return (shape & ~cornerOf(to)) == 0; });

/// Four sets of directions, in which some shape of a set links, does not link, turns, and nests. Looking them
/// up spares a hard-to-predict branch for each direction and rule.
using Traits = unsigned;
constexpr unsigned allDirections = 15;
constexpr unsigned mayShunShift = 4;
constexpr unsigned mayTurnShift = 8;
constexpr unsigned mayNestShift = 12;

/// For the low byte of a set, and for the high one. Whether a hole nests depends on the pull, so it is left
/// out.
constexpr auto traitsByByte = [] {
    std::array<std::array<std::uint16_t, 256>, 2> tables{};
    for (unsigned index = 0; index < 512; ++index) {
        const ShapeSet set = index < 256 ? index : (index - 256) << 8U;
        Traits traits = 0;
        for (int to = 0; to < directions; ++to) {
            const auto note = [&](ShapeSet wanted, unsigned shift) {
                traits |= (set & wanted) != 0 ? bitOf(to) << shift : 0;
            };
            note(linking[to], 0);
            note(~linking[to], mayShunShift);
            note(turning[to], mayTurnShift);
            note(nesting[to] & ~noLinks, mayNestShift);
        }
        tables[index / 256][index % 256] = static_cast<std::uint16_t>(traits);
    }
    return tables;
}();

Traits traitsOf(ShapeSet set) {
    return traitsByByte[0][set & 0xFFU] | traitsByByte[1][set >> 8U];
}

/// The mate of a site that is not the tip of a strand.
constexpr int noMate = std::numeric_limits<int>::max();

} // namespace

Shapes::Shapes(const Board& board, UTurns uTurns) : Shapes(board, uTurns, std::nullopt, 0) {}

Shapes::Shapes(const Board& board, UTurns uTurns, std::optional<int> pull, int maxHoles)
    : m_board(&board),
      m_uTurns(uTurns),
      m_checksBlocks(pull || !board.walls().empty()),
      m_nesting(nesting),
      m_holeNestings(allDirections),
      m_values(3 * board.siteCount() + 1),
      m_mates(board.siteCount()),
      m_joined(2 * board.siteCount()),
      m_spareHoles(3 * board.siteCount()) {
    m_values[m_spareHoles] = maxHoles;
    if (pull) {
        // A corner that opens this way could be pulled further, into a hole inside it.
        m_nesting[*pull] &= ~noLinks;
        m_nesting[turned(*pull, 3)] &= ~noLinks;
        m_holeNestings &= ~(bitOf(*pull) | bitOf(turned(*pull, 3)));
    }
    // A site loses at most six shapes, and each of its two links changes at most six other values.
    m_trail.resize(19 * board.area());
    std::fill_n(m_values.begin(), board.siteCount(), noLinks);
    std::fill_n(m_values.begin() + m_mates, board.siteCount(), noMate);
    for (const Site site : board.openSites()) {
        m_values[site] = board.isFree(site) ? freeShapes | (pull ? noLinks : 0) : endShapes;
        m_values[m_mates + site] = board.isFree(site) ? site : ~board.at(site);
    }
    for (const Site site : board.openSites()) {
        for (int direction = 0; direction < directions && board.exits(site) != allDirections; ++direction) {
            m_isViable =
                m_isViable && (board.canLink(site, direction) || restrict(site, ~linking[direction]));
        }
    }
    m_isViable = m_isViable && propagate(0);
}

Links Shapes::links() const {
    return {m_values.begin() + m_joined, m_values.begin() + m_spareHoles};
}

bool Shapes::narrow(Site site, ShapeSet allowed) {
    const std::size_t from = m_trailSize;
    return restrict(site, allowed) && propagate(from);
}

void Shapes::undo(std::size_t mark) {
    while (m_trailSize > mark) {
        const Change& change = m_trail[--m_trailSize];
        m_values[change.slot] = change.before;
    }
}

inline void Shapes::set(int slot, int value) {
    m_trail[m_trailSize++] = {slot, m_values[slot]};
    m_values[slot] = value;
}

inline bool Shapes::restrict(Site site, ShapeSet allowed) {
    const ShapeSet left = at(site) & allowed;
    if (left != at(site)) {
        set(site, static_cast<int>(left));
        if (left == noLinks) {
            set(m_spareHoles, m_values[m_spareHoles] - 1);
            return m_values[m_spareHoles] >= 0;
        }
    }
    return left != 0;
}

/// A U-turn round a wall is no detour, so the rule for corners holds only in a block without one.
/// Nor is a blocked cell a hole.
inline bool Shapes::nests(Site site, int direction) const {
    return !m_checksBlocks || m_board->isOpenBlock(site, direction, turned(direction));
}

bool Shapes::propagate(std::size_t from) {
    for (std::size_t next = from; next < m_trailSize; ++next) {
        const auto [slot, before] = m_trail[next];
        if (slot < m_mates && !passOn(slot, before)) {
            return false;
        }
        if (slot == m_spareHoles && before == 1) {
            forbidMoreHoles();
        }
    }
    return true;
}

void Shapes::forbidMoreHoles() {
    for (const Site site : m_board->openSites()) {
        if ((at(site) & noLinks) != 0 && !isDecided(site)) {
            set(site, static_cast<int>(at(site) & ~noLinks));
        }
    }
}

bool Shapes::passOn(Site site, ShapeSet before) {
    ++m_effort;
    const ShapeSet now = at(site);
    const Traits had = traitsOf(before);
    const Traits has = traitsOf(now);
    const auto holdsForAll = [](unsigned sides, auto holds) {
        for (sides &= allDirections; sides != 0; sides &= sides - 1) {
            if (!holds(std::countr_zero(sides))) {
                return false;
            }
        }
        return true;
    };
    const auto shut = [&](int to) { return restrict(m_board->next(site, to), ~linking[reversed(to)]); };
    const auto link = [&](int to) {
        return restrict(m_board->next(site, to), linking[reversed(to)]) && join(site, to);
    };
    const unsigned settled = (has >> mayShunShift) | static_cast<unsigned>(m_values[m_joined + site]);
    if (!holdsForAll(had & ~has, shut) || !holdsForAll(~settled, link)) {
        return false;
    }
    if (m_uTurns == UTurns::Allowed) {
        return true;
    }
    const auto chain = [&](int to) {
        return !nests(site, to) || restrict(m_board->diagonal(site, to), m_nesting[to]);
    };
    const auto unchain = [&](int to) {
        return !nests(site, reversed(to)) || restrict(m_board->diagonal(site, reversed(to)), ~turning[to]);
    };
    const auto nestings = [this](ShapeSet set, Traits traits) {
        return (traits >> mayNestShift) | ((set & noLinks) != 0 ? m_holeNestings : 0);
    };
    return holdsForAll((now & (now - 1)) == 0 ? has >> mayTurnShift : 0, chain) &&
           holdsForAll(nestings(before, had) & ~nestings(now, has), unchain);
}

bool Shapes::join(Site site, int direction) {
    const Site next = m_board->next(site, direction);
    const int first = mateOf(site);
    const int second = mateOf(next);
    if (first == next || first == noMate || second == noMate ||
        (first < 0 && second < 0 && first != second)) {
        return false;
    }
    set(m_joined + site, static_cast<int>(m_values[m_joined + site] | bitOf(direction)));
    set(m_joined + next, static_cast<int>(m_values[m_joined + next] | bitOf(reversed(direction))));
    set(m_mates + site, noMate);
    set(m_mates + next, noMate);
    if (first >= 0) {
        set(m_mates + first, second);
    }
    if (second >= 0) {
        set(m_mates + second, first);
    }
    return (first < 0 || checkTip(first)) && (second < 0 || checkTip(second));
}

/// A tip may not link to the other tip of its own strand, nor to a tip of another colour. If it may not
/// touch its own path either, it must link to a tip of its own colour, and cannot lie beside its other tip.
bool Shapes::checkTip(Site tip) {
    const int mate = mateOf(tip);
    const bool mayTouch = m_uTurns == UTurns::Allowed;
    const unsigned unjoined = m_board->exits(tip) & ~static_cast<unsigned>(m_values[m_joined + tip]);
    for (int direction = 0; direction < directions; ++direction) {
        const Site next = m_board->next(tip, direction);
        if ((unjoined & bitOf(direction)) == 0) {
            continue;
        }
        bool holds = true;
        if (next == mate) {
            holds = mayTouch&& restrict(tip, ~linking[direction]);
        } else if (mate < 0 && mateOf(next) == mate) {
            holds = mayTouch || restrict(tip, linking[direction]);
        } else if (mate < 0 && mateOf(next) < 0) {
            holds = restrict(tip, ~linking[direction]);
        }
        if (!holds) {
            return false;
        }
    }
    return true;
}

} // namespace triptych::links::solver
