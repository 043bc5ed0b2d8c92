#pragma once

#include "core/links/puzzle.h"

#include <array>
#include <optional>
#include <vector>

namespace triptych::links {

inline constexpr double fullScore = 2.0;

enum class FaultKind {
    OffBoard,      ///< The link through `side` leaves the board.
    Blocked,       ///< The cell is blocked, and has a link or is led into.
    ThroughWall,   ///< The link through `side` crosses a wall.
    NotReturned,   ///< The neighbour on `side` does not link back.
    Branch,        ///< A free cell has three links, or four: a crossing.
    Dangling,      ///< A path stops in a free cell.
    ThroughEnd,    ///< The end of `pair` has more than one link.
    ColoursJoined, ///< The path of `pair` arrives at an end of `otherPair`.
    Loop,          ///< The cell lies on a closed loop.
};

struct Fault {
    FaultKind kind{};
    Cell cell{};
    std::optional<Side> side{};
    /// Indices into `Puzzle::pairs`.
    std::optional<int> pair{};
    std::optional<int> otherPair{};

    friend bool operator==(const Fault&, const Fault&) = default;
};

struct Scorecard {
    int pairsJoined = 0;
    /// The cells of the joined pairs' paths, ends included.
    int cellsCovered = 0;
    /// Zero if there is a fault.
    double score = 0.0;
    /// For each pair, its path from `ends[0]` to `ends[1]`, or nothing if it is not joined.
    std::vector<Path> paths;
    /// For each pair that is not joined, what can be followed from each of its ends, that end first.
    /// A piece stops in the cell where something goes wrong; an end with no link has none.
    std::vector<std::array<Path, 2>> pieces;
    /// The first fault met in following the pairs in order, and then the other cells in reading order.
    std::optional<Fault> fault;

    [[nodiscard]] bool isFull() const { return score == fullScore; }
};

/// The task's score for a legal answer. A board with no pairs scores nothing.
[[nodiscard]] double scoreOf(const Puzzle& puzzle, int pairsJoined, int cellsCovered);

/// Takes linear time. `answer` has one entry a cell, each below 16.
[[nodiscard]] Scorecard scoreAnswer(const Puzzle& puzzle, const Answer& answer);

[[nodiscard]] Answer answerFrom(GridSize size, const std::vector<Path>& paths);

} // namespace triptych::links
