#pragma once

#include "core/links/deduction/deduction.h"

#include <array>
#include <chrono>
#include <stop_token>

namespace triptych::links {

enum class Grade {
    Easy,     ///< Every step can be seen at a glance.
    Medium,   ///< It needs a short trial.
    Hard,     ///< It needs a long trial.
    Fiendish, ///< At some point there is no short reason.
};

/// What solving a board by the easiest deductions takes.
struct Grading {
    /// How often each rule was used, in the order of `Rule`.
    std::array<int, static_cast<std::size_t>(Rule::LongTrial) + 1> uses{};
    /// The cells that the deductions leave unfinished. With none, the board has exactly one full cover.
    int unfinishedCells = 0;

    [[nodiscard]] int usesOf(Rule rule) const { return uses[static_cast<std::size_t>(rule)]; }
    [[nodiscard]] Rule hardestRule() const;
    [[nodiscard]] Grade grade() const;
};

/// After a stop request or the deadline, it leaves the rest of the cells unfinished.
[[nodiscard]] Grading
gradeOf(const Puzzle& puzzle, const std::stop_token& stop = {},
        std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max());

} // namespace triptych::links
