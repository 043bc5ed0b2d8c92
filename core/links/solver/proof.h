#pragma once

#include "core/links/puzzle.h"

#include <optional>
#include <vector>

namespace triptych::links {

/// Colours the board like a chessboard whose top left cell is dark.
[[nodiscard]] constexpr bool isDark(Cell cell) {
    return (cell.row + cell.column) % 2 == 0;
}

/// A path with two dark ends covers one more dark cell than light, and the other way about.
struct Parity {
    int darkCells = 0;
    int lightCells = 0;
    int darkPairs = 0;  ///< Pairs with both ends dark.
    int lightPairs = 0; ///< Pairs with both ends light.

    /// The dark cells less the light cells that stay empty once every pair is joined. A full cover needs 0.
    [[nodiscard]] constexpr int imbalance() const { return darkCells - lightCells - darkPairs + lightPairs; }
    [[nodiscard]] constexpr int forcedHoles() const { return imbalance() < 0 ? -imbalance() : imbalance(); }

    friend bool operator==(const Parity&, const Parity&) = default;
};

[[nodiscard]] Parity parityOf(const Puzzle& puzzle);

enum class ProofKind {
    NoPairs,     ///< There is nothing to cover the board with.
    Parity,      ///< See `Proof::parity`.
    WalledInEnd, ///< Other ends or obstacles cut `cells[0]`, an end of `pairs[0]`, off from its partner.
    DeadCell,    ///< No path can both enter and leave the free cell `cells[0]`.
    MustCross,   ///< The ends of two `pairs` alternate round the border or an island, as in `cells`.
    Exhaustive,  ///< A complete search found no full cover.
    Window,      ///< `Proof::window` cannot be covered, even if paths may enter and leave it as they like.
    Cut,         ///< Each of the `pairs` must pass through one of the free `cells`, and those are fewer.
    Tangle, ///< The `pairs`, whose ends are `cells`, cannot all get round each other through the narrow gaps.
};

/// The cells from the top left one, `first`, to the bottom right one, `last`.
struct Window {
    Cell first;
    Cell last;

    [[nodiscard]] constexpr GridSize size() const {
        return {last.row - first.row + 1, last.column - first.column + 1};
    }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
               cell.column <= last.column;
    }

    friend bool operator==(const Window&, const Window&) = default;
};

/// Why a board has no full cover.
struct Proof {
    ProofKind kind{};
    std::vector<Cell> cells{};
    /// Indices into `Puzzle::pairs`.
    std::vector<int> pairs{};
    Parity parity{};
    Window window{};

    friend bool operator==(const Proof&, const Proof&) = default;
};

/// A reason that takes no search, if there is one. Takes linear time.
[[nodiscard]] std::optional<Proof> cheapProof(const Puzzle& puzzle);

} // namespace triptych::links
