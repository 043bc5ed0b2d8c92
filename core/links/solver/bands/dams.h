#pragma once

#include "core/common/random.h"
#include "core/links/solver/bands/sketch.h"
#include "core/links/solver/race/search.h"

#include <map>
#include <utility>
#include <vector>

namespace triptych::links::solver {

/// A cut that is exactly full needs all of its cells for its bands, so no hole can get past it: it is a dam.
class Dams {
public:
    Dams(const Board& board, Lane& lane) : m_board(board), m_lane(lane) {}

    /// The dams on one way from `hole` to another of the `holes` that has the other chessboard colour. The
    /// way meets few, and avoids those that were named before.
    [[nodiscard]] std::vector<Cut> between(const Sketch& sketch, Site hole, const std::vector<Site>& holes);

private:
    const Board& m_board;
    Lane& m_lane;
    /// By the cut's vertices.
    std::map<std::pair<int, int>, int> m_timesNamed;
};

} // namespace triptych::links::solver
