#pragma once

#include "core/common/error.h"
#include "core/links/puzzle.h"

#include <iosfwd>
#include <optional>
#include <vector>

namespace triptych::links {

/// As much of an answer as could be read.
struct WrittenAnswer {
    /// One entry a cell; those that were not read are 0.
    Answer answer;
    /// Where each number that was read stands.
    std::vector<TextPlace> places;
    std::optional<Error> error;
};

/// The numbers may be spread over the lines in any way, as for the task's own checker.
[[nodiscard]] WrittenAnswer readWrittenAnswer(std::istream& bytes, GridSize size);

} // namespace triptych::links
