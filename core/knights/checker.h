#pragma once

#include "core/common/error.h"
#include "core/knights/puzzle.h"

#include <iosfwd>
#include <optional>

namespace triptych::knights {

/// The task's output when the pieces cannot gather.
inline constexpr int cannotGather = -1;

struct Review {
    double score = 0.0;
    /// Why the answer could not be read.
    std::optional<Error> error{};
    /// The number in the answer, if it could be read.
    std::optional<int> given{};
    /// The fewest moves, or `cannotGather`.
    int expected = 0;
    /// Of the fault, or else of the number.
    TextPlace place{};
};

/// Marks any number of answers to one puzzle, which it solves once.
class Checker {
public:
    static constexpr double fullMarks = 1.0;

    explicit Checker(const Puzzle& puzzle);

    [[nodiscard]] Review review(std::istream& answer) const;

private:
    int m_expected;
};

} // namespace triptych::knights
