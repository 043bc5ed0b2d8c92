#pragma once

#include "core/links/solver/board.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace triptych::links::solver {

/// A shape is a cell's links. Bit `s` of a set stands for the shape whose links are `s`.
using ShapeSet = unsigned;

/// Forbidding them also drops some covers in which a path touches itself in another way.
enum class UTurns { Allowed, Forbidden };

/// The shapes that each cell may still take in a full cover, narrowed by deduction, with undo.
class Shapes {
public:
    Shapes(const Board& board, UTurns uTurns);
    /// Not for covers but for paths with holes between them, pulled as short as they go, and then as far as
    /// they go in the direction `pull`. If every pair can be joined at all, it can be done so.
    [[nodiscard]] static Shapes pulledTaut(const Board& board, int pull, int maxHoles) {
        return {board, UTurns::Forbidden, pull, maxHoles};
    }

    /// False if deduction alone refutes the board.
    [[nodiscard]] bool isViable() const { return m_isViable; }
    [[nodiscard]] ShapeSet at(Site site) const { return m_values[site]; }
    [[nodiscard]] bool isDecided(Site site) const { return (at(site) & (at(site) - 1)) == 0; }
    /// The links that are certain so far.
    [[nodiscard]] Links links() const;
    /// How many narrowings there have been, undone or not.
    [[nodiscard]] std::int64_t effort() const { return m_effort; }

    /// Keeps only `allowed` at `site`, and draws the consequences. After a contradiction it gives false,
    /// and the state must be undone.
    [[nodiscard]] bool narrow(Site site, ShapeSet allowed);

    [[nodiscard]] std::size_t mark() const { return m_trailSize; }
    void undo(std::size_t mark);

private:
    struct Change {
        int slot;
        int before;
    };

    Shapes(const Board& board, UTurns uTurns, std::optional<int> pull, int maxHoles);

    /// For the tip of a strand: the site of its other tip, or the complement of the pair that it leads to.
    [[nodiscard]] int mateOf(Site site) const { return m_values[m_mates + site]; }
    void set(int slot, int value);
    [[nodiscard]] bool restrict(Site site, ShapeSet allowed);
    [[nodiscard]] bool nests(Site site, int direction) const;
    [[nodiscard]] bool propagate(std::size_t from);
    void forbidMoreHoles();
    [[nodiscard]] bool passOn(Site site, ShapeSet before);
    [[nodiscard]] bool join(Site site, int direction);
    [[nodiscard]] bool checkTip(Site tip);

    const Board* m_board;
    UTurns m_uTurns;
    bool m_checksBlocks;
    /// By direction: what may lie diagonally inside such a corner.
    std::array<ShapeSet, directions> m_nesting;
    /// The directions in which that may be a hole.
    unsigned m_holeNestings;
    /// Three arrays by site, in one so that one trail serves: shape sets, mates, and links that are joined.
    /// After them comes the number of holes that may yet be left.
    std::vector<int> m_values;
    int m_mates;
    int m_joined;
    int m_spareHoles;
    /// It is also the queue of changes whose consequences are still to be drawn.
    std::vector<Change> m_trail;
    std::size_t m_trailSize = 0;
    std::int64_t m_effort = 0;
    bool m_isViable = true;
};

} // namespace triptych::links::solver
