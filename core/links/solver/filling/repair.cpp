#include "core/links/solver/filling/repair.h"

#include "core/links/solver/exact/formula.h"

#include <algorithm>
#include <bit>
#include <iterator>

namespace triptych::links::solver {
namespace {

constexpr int conflictsPerCall = 1000;
constexpr int maxFillDistance = 7;
constexpr Work workPerRepair = 2 * millisecondOfWork;
constexpr Work workPerCellCopied = 20;

/// It may reach past the board.
Window windowRound(Cell a, Cell b, int margin) {
    return {{std::min(a.row, b.row) - margin, std::min(a.column, b.column) - margin},
            {std::max(a.row, b.row) + margin, std::max(a.column, b.column) + margin}};
}

/// Each stay of a path in the window, from where it comes in to where it goes out.
Routes staysIn(const Board& board, const Links& links, Window window) {
    Routes stays;
    for (const Route& route : board.routesOf(links)) {
        const auto isInside = [&](Site site) { return window.contains(board.cellOf(site)); };
        for (auto first = route.begin(); first != route.end();) {
            first = std::find_if(first, route.end(), isInside);
            const auto last = std::find_if_not(first, route.end(), isInside);
            if (last - first > 1) {
                stays.emplace_back(first, last);
            }
            first = last;
        }
    }
    return stays;
}

/// A board of the same size whose pairs are the stays, blocked wherever nothing may change.
Board boardOfStays(const Board& board, const Routes& stays, const std::vector<Site>& holes) {
    std::vector<bool> isOpen(board.siteCount());
    const auto open = [&](const std::vector<Site>& sites) {
        for (const Site site : sites) {
            isOpen[site] = true;
        }
    };
    open(holes);
    std::vector<std::array<Cell, 2>> pairs;
    for (const Route& stay : stays) {
        open(stay);
        pairs.push_back({board.cellOf(stay.front()), board.cellOf(stay.back())});
    }
    std::vector<Cell> blocked;
    for (int index = 0; index < board.size().area(); ++index) {
        if (const Cell cell = board.size().cellAt(index); !isOpen[board.siteOf(cell)]) {
            blocked.push_back(cell);
        }
    }
    return {board.size(), pairs, blocked, board.walls()};
}

int anyMargin(Lane& lane, int boldness) {
    return lane.random().between(1, 3 + std::bit_width(static_cast<unsigned>(boldness)));
}

/// Lays the stays anew, over all of `part` but the optional cells.
std::optional<Links> relay(Lane& lane, const Links& links, const Routes& stays, const Board& part,
                           const std::vector<Site>& optional, int boldness) {
    const Board& board = lane.board();
    const Links before = board.linksOf(stays);
    Formula formula(part, optional);
    formula.prefer(before);
    const Work limit = lane.spent() + workPerRepair * boldness;
    const auto meter = [&](Work work) { return lane.spend(work) && lane.spent() < limit; };
    lane.spend(board.area() * workPerCellCopied);
    while (meter(0)) {
        const Formula::Verdict verdict = formula.solve(conflictsPerCall, meter);
        if (verdict == Formula::Verdict::Refuted) {
            break;
        }
        if (verdict == Formula::Verdict::Covered) {
            Links repaired = links;
            for (const Site site : part.openSites()) {
                repaired[site] ^= before[site] ^ formula.links()[site];
            }
            return repaired;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Links> repair(Lane& lane, const Links& links, Site hole, Site partner, int boldness) {
    const Board& board = lane.board();
    const int distance = board.distance(hole, partner);
    const bool fillsBoth = distance <= maxFillDistance;
    const Window window = windowRound(board.cellOf(hole), board.cellOf(fillsBoth ? partner : hole),
                                      anyMargin(lane, boldness) + (fillsBoth ? 0 : 1));
    const Routes stays = staysIn(board, links, window);
    const Board part = boardOfStays(board, stays, fillsBoth ? std::vector{hole, partner} : std::vector{hole});
    // These all have the hole's colour, so parity leaves exactly one of them empty.
    std::vector<Site> nearer;
    const int goal = distance - 2 * lane.random().between(1, 3);
    std::ranges::copy_if(part.openSites(), std::back_inserter(nearer), [&](Site site) {
        return !fillsBoth && site != hole && board.isDark(site) == board.isDark(hole) &&
               board.distance(site, partner) <= goal;
    });
    return relay(lane, links, stays, part, nearer, boldness);
}

std::optional<Links> claim(Lane& lane, const Links& links, Site hole, const std::vector<bool>& isAwkward,
                           int boldness) {
    const Board& board = lane.board();
    const Window window = windowRound(board.cellOf(hole), board.cellOf(hole), anyMargin(lane, boldness) + 1);
    const Routes stays = staysIn(board, links, window);
    std::vector<Site> holes;
    std::ranges::copy_if(board.openSites(), std::back_inserter(holes), [&](Site site) {
        return links[site] == 0 && board.isFree(site) && window.contains(board.cellOf(site));
    });
    const Board part = boardOfStays(board, stays, holes);
    std::vector<Site> optional;
    std::ranges::copy_if(part.openSites(), std::back_inserter(optional),
                         [&](Site site) { return site != hole && (links[site] == 0 || !isAwkward[site]); });
    return relay(lane, links, stays, part, optional, boldness);
}

} // namespace triptych::links::solver
