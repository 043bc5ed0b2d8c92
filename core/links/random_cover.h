#pragma once

#include "core/common/random.h"
#include "core/links/generator.h"
#include "core/links/solver/board.h"

#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

namespace triptych::links {

/// A full cover that is reshaped by one move: a tip links to a neighbour, and that cell's path is cut there.
/// After a stop request it is still a full cover, but is reshaped no further.
class RandomCover {
public:
    /// Starts from a snake, chopped into dominoes.
    RandomCover(GridSize size, std::uint64_t seed, std::stop_token stop);

    /// Merges paths until `pairs` are left, as far as the style allows, and mixes them.
    void reshape(int pairs, Style style, int movesPerCell);
    /// Reaches `pairs` whatever it takes, letting paths touch themselves as seldom as it can.
    void insistOn(int pairs);
    /// Takes cells from the tips of paths and blocks them, mixing the paths in between.
    void blockCells(int cells, Style style);

    [[nodiscard]] int count() const { return static_cast<int>(m_routes.size()); }
    /// The board, with so many walls between cells that the cover does not link, or with all that there can
    /// be.
    [[nodiscard]] Generated generated(int walls) const;

private:
    /// Gives roughly how many cells it handled.
    int tryMove(Style style);
    void takeTail(int taker, int giver, solver::Site site, Style style);
    [[nodiscard]] int contacts(std::span<const solver::Site> sites, int path) const;

    solver::Board m_board;
    Random m_random;
    std::stop_token m_stop;
    solver::Routes m_routes;
    std::vector<int> m_owner;
    Obstacles m_blocked;
    int m_pairs = 0;
};

/// The board whose pairs are the paths' ends, with the paths put in its order.
[[nodiscard]] Generated boardCoveredBy(GridSize size, std::vector<Path> paths, Obstacles obstacles);

} // namespace triptych::links
