#pragma once

#include "core/common/error.h"
#include "core/links/puzzle.h"
#include "core/text/lines.h"

#include <iosfwd>
#include <optional>
#include <vector>

namespace triptych::links {

/// As much of an answer as could be read.
struct WrittenAnswer {
    /// One entry a cell; those that were not read are 0.
    Answer answer;
    /// Where each number that was read stands.
    std::vector<TextPlace> places{};
    std::optional<Error> error{};
    /// Enough of the first lines, titles included, to tell an answer in another form.
    std::vector<Line> firstLines{};
};

/// The numbers may be spread over the lines in any way, as for the task's own checker.
[[nodiscard]] WrittenAnswer readWrittenAnswer(std::istream& bytes, GridSize size);

} // namespace triptych::links
