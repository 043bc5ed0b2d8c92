#include "ui/wording/faults.h"

namespace triptych::ui {

QString describe(const AnyReview& review, const AnyPuzzle& puzzle) {
    return std::visit(
        [&]<typename Review>(const Review& each) {
            // Only this sentence needs its puzzle: for the names of the colours.
            if constexpr (std::is_same_v<Review, links::Review>) {
                return describe(each, std::get<links::Puzzle>(puzzle));
            } else {
                return describe(each);
            }
        },
        review);
}

} // namespace triptych::ui
