#pragma once

#include "core/links/solver/search.h"

#include <optional>

namespace triptych::links::solver {

/// The cells from `first` to `last`, both included. It may reach past the board.
struct Window {
    Cell first;
    Cell last;

    [[nodiscard]] int area() const { return (last.row - first.row + 1) * (last.column - first.column + 1); }
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
               cell.column <= last.column;
    }
};

/// Searches for a full cover of the window that leaves all links outside it as they are, and keeps what is
/// joined to what. Holes that are not among `holes` stay as they are.
[[nodiscard]] std::optional<Links> repair(Lane& lane, const Links& links, Window window,
                                          const std::vector<Site>& holes, Work budget);

} // namespace triptych::links::solver
