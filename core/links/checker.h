#pragma once

#include "core/common/error.h"
#include "core/links/scoring.h"

#include <iosfwd>
#include <optional>

namespace triptych::links {

struct Review {
    double score = 0.0;
    /// Why the answer could not be read. The score is then 0, whatever `scorecard` says.
    std::optional<Error> error{};
    /// One entry a cell; those that could not be read are 0.
    Answer answer{};
    Scorecard scorecard{};
    /// Below full marks, if the answer could be read: the cell of the fault, or else an end of the first pair
    /// that is not joined, or else the first cell that is not covered.
    std::optional<Cell> cell{};
    /// Of the error, or of that cell's number.
    TextPlace place{};
};

/// Marks any number of answers to one puzzle.
class Checker {
public:
    static constexpr double fullMarks = fullScore;

    explicit Checker(Puzzle puzzle);

    [[nodiscard]] Review review(std::istream& answer) const;

private:
    Puzzle m_puzzle;
};

} // namespace triptych::links
