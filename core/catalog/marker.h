#pragma once

#include "core/catalog/catalog.h"
#include "core/hanoi/checker.h"
#include "core/knights/checker.h"
#include "core/links/checker.h"

#include <iosfwd>
#include <variant>

namespace triptych {

using AnyReview = std::variant<knights::Review, links::Review, hanoi::Review>;

/// Marks any number of answers to one puzzle, whichever it is. Its optimum is computed once, on construction.
class Marker {
public:
    explicit Marker(const AnyPuzzle& puzzle);

    /// Reads no further than it must, so the answer may be endless. Safe to call from several threads.
    [[nodiscard]] AnyReview review(std::istream& answer) const;
    /// 2 for links, 1 for the others.
    [[nodiscard]] double fullMarks() const;

private:
    std::variant<knights::Checker, links::Checker, hanoi::Checker> m_checker;
};

[[nodiscard]] double scoreOf(const AnyReview& review);
[[nodiscard]] bool hasFullMarks(const AnyReview& review);
/// Where the first fault stands in the answer's text.
[[nodiscard]] TextPlace placeOf(const AnyReview& review);

} // namespace triptych
