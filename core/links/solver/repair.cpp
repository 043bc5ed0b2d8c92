#include "core/links/solver/repair.h"

#include "core/links/solver/formula.h"

#include <algorithm>

namespace triptych::links::solver {
namespace {

constexpr int conflictsPerCall = 1000;
constexpr Work workPerCellCopied = 20;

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

/// A board of the same size whose pairs are the stays, with walls wherever nothing may change.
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
    std::vector<Cell> walls;
    for (const Site site : board.openSites()) {
        if (!isOpen[site]) {
            walls.push_back(board.cellOf(site));
        }
    }
    return {board.size(), pairs, walls};
}

} // namespace

std::optional<Links> repair(Lane& lane, const Links& links, Window window, const std::vector<Site>& holes,
                            Work budget) {
    const Board& board = lane.board();
    const Routes stays = staysIn(board, links, window);
    const Board part = boardOfStays(board, stays, holes);
    if (!lane.spend(board.area() * workPerCellCopied) || !Formula::fits(part) || survey(part).proof) {
        return std::nullopt;
    }
    const Links before = board.linksOf(stays);
    Formula formula(part);
    formula.prefer(before);
    const Work limit = lane.spent() + budget;
    const auto meter = [&](Work work) { return lane.spend(work) && lane.spent() < limit; };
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

} // namespace triptych::links::solver
