#pragma once

#include "core/knights/gathering.h"

#include <optional>
#include <stop_token>
#include <vector>

namespace triptych::knights {

/// The fewest moves that gather every piece on each square.
struct HeatMap {
    GridSize size;
    Totals moves;

    /// `noTotal` where some knight cannot come.
    [[nodiscard]] int at(Cell square) const { return moves[size.indexOf(square)]; }
    /// Row by row from A1; empty if the pieces cannot gather.
    [[nodiscard]] std::vector<Cell> bestSquares() const;

    friend bool operator==(const HeatMap&, const HeatMap&) = default;
};

/// Nothing if stopped.
[[nodiscard]] std::optional<HeatMap> heatMapOf(const Position& position, Riding riding = Riding::Allowed,
                                               const std::stop_token& stop = {});

} // namespace triptych::knights
