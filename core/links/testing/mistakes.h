#pragma once

#include "core/links/puzzle.h"

/// Models of wrong programs. A board has many right answers, so each model is a pattern in a wrong one.
namespace triptych::links::testing {

enum class Mistake {
    LinksNotReturned, ///< Only one of two linked cells says so.
    BitsInWrongOrder, ///< The sides have other values than up 1, right 2, down 4, left 8.
    ThroughOtherEnds,
    ShortestPathsOnly,
};

/// Whether an answer that is not a full cover is what a program with that mistake would give.
[[nodiscard]] bool followsFrom(Mistake mistake, const Puzzle& puzzle, const Answer& answer);

} // namespace triptych::links::testing
