#include "core/links/deduction/flaw_finder.h"

#include <algorithm>

namespace triptych::links {

std::optional<Flaw> FlawFinder::find(const PartialCover& cover) {
    const GridSize size = cover.size();
    survey(cover);
    if (m_deadCell != nobody) {
        return Flaw{Flaw::Kind::CellCutOff, {size.cellAt(m_deadCell)}};
    }
    int order = 0;
    for (const int cell : m_colourless) {
        if (m_visits[cell].order == 0) {
            searchRegion(cell, order);
        }
    }
    for (int pair = 0; pair < cover.pairCount(); ++pair) {
        const auto [first, second] = m_tips[pair];
        if (first != nobody && !placePair(cover, pair)) {
            return Flaw{Flaw::Kind::StrandedPair, {size.cellAt(first), size.cellAt(second)}, {pair}};
        }
    }
    const std::optional<Flaw> unreached = findUnreachedRegion(size);
    return unreached ? unreached : findBottleneck(size);
}

void FlawFinder::survey(const PartialCover& cover) {
    m_visits.resize(cover.size().area());
    m_tips.assign(cover.pairCount(), {nobody, nobody});
    m_regions.clear();
    m_cuts.clear();
    m_confined.clear();
    m_colourless.clear();
    m_deadCell = nobody;
    for (int cell = 0; cell < cover.size().area(); ++cell) {
        const PartialCover::Node& node = cover.at(cell);
        if (node.need == 0) {
            continue;
        }
        Visit& visit = m_visits[cell] = {};
        for (std::size_t index = 0; index < allSides.size(); ++index) {
            const int next = cover.next(cell, allSides[index]);
            visit.neighbours[index] =
                (node.open & allSides[index]) != 0 && cover.at(next).pair == nobody ? next : nobody;
        }
        visit.neighbours.back() = node.mate == cell ? nobody : node.mate;
        if (node.pair != nobody) {
            m_tips[node.pair][m_tips[node.pair][0] == nobody ? 0 : 1] = cell;
        } else {
            m_colourless.push_back(cell);
            m_deadCell = node.slack() < 0 ? cell : m_deadCell;
        }
    }
}

void FlawFinder::searchRegion(int first, int& order) {
    m_regions.push_back(first);
    const auto enter = [&](int cell, int parent) {
        Visit& visit = m_visits[cell];
        visit.order = visit.low = ++order;
        visit.parent = parent;
        visit.region = first;
        return cell;
    };
    for (int cell = enter(first, nobody); cell != nobody;) {
        Visit& visit = m_visits[cell];
        if (visit.neighboursTried < std::ssize(visit.neighbours)) {
            const int next = visit.neighbours[visit.neighboursTried++];
            if (next != nobody && m_visits[next].order == 0) {
                cell = enter(next, cell);
            } else if (next != nobody) {
                visit.low = std::min(visit.low, m_visits[next].order);
            }
            continue;
        }
        visit.last = order;
        cell = visit.parent;
        if (cell != nobody) {
            Visit& parent = m_visits[cell];
            parent.low = std::min(parent.low, visit.low);
            if (visit.low >= parent.order && !parent.isCut) {
                parent.isCut = true;
                m_cuts.push_back(cell);
            }
        }
    }
}

bool FlawFinder::placePair(const PartialCover& cover, int pair) {
    const int first = m_tips[pair][0];
    const int second = m_tips[pair][1];
    const bool areAdjacent = std::ranges::any_of(allSides, [&](Side side) {
        return cover.isOpen({first, side}) && cover.next(first, side) == second;
    });
    int region = nobody;
    bool hasChoice = areAdjacent;
    for (const int entry : m_visits[first].neighbours) {
        if (entry == nobody) {
            continue;
        }
        for (const int exit : m_visits[second].neighbours) {
            if (exit != nobody && m_visits[entry].region == m_visits[exit].region) {
                hasChoice = hasChoice || (region != nobody && region != m_visits[entry].region);
                region = m_visits[entry].region;
                m_visits[region].isReached = true;
            }
        }
    }
    if (region != nobody && !hasChoice) {
        m_confined.push_back({pair, region});
    }
    return areAdjacent || region != nobody;
}

std::optional<Flaw> FlawFinder::findUnreachedRegion(GridSize size) const {
    for (const int region : m_regions) {
        if (m_visits[region].isReached) {
            continue;
        }
        Flaw flaw{Flaw::Kind::CellCutOff};
        for (const int cell : m_colourless) {
            if (m_visits[cell].region == region) {
                flaw.cells.push_back(size.cellAt(cell));
            }
        }
        return flaw;
    }
    return std::nullopt;
}

std::optional<Flaw> FlawFinder::findBottleneck(GridSize size) const {
    for (const int cut : m_cuts) {
        int passing = nobody;
        for (const Confined& confined : m_confined) {
            if (confined.region != m_visits[cut].region || !mustPass(confined, cut)) {
                continue;
            }
            if (passing != nobody) {
                return Flaw{Flaw::Kind::Bottleneck, {size.cellAt(cut)}, {passing, confined.pair}};
            }
            passing = confined.pair;
        }
    }
    return std::nullopt;
}

bool FlawFinder::mustPass(Confined pair, int cut) const {
    const auto isInside = [&](int cell) {
        return cell != nobody && cell != cut && m_visits[cell].region == pair.region;
    };
    for (const int entry : m_visits[m_tips[pair.pair][0]].neighbours) {
        if (!isInside(entry)) {
            continue;
        }
        const int part = partOf(entry, cut);
        for (const int exit : m_visits[m_tips[pair.pair][1]].neighbours) {
            if (isInside(exit) && partOf(exit, cut) == part) {
                return false;
            }
        }
    }
    return true;
}

int FlawFinder::partOf(int cell, int cut) const {
    const int order = m_visits[cell].order;
    for (const int child : m_visits[cut].neighbours) {
        if (child == nobody) {
            continue;
        }
        const Visit& below = m_visits[child];
        if (below.parent == cut && below.low >= m_visits[cut].order && order >= below.order &&
            order <= below.last) {
            return child;
        }
    }
    return nobody;
}

} // namespace triptych::links
