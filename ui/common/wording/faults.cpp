#include "ui/common/wording/faults.h"

#include "ui/common/wording/errors.h"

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

QString describeWithPlace(const AnyReview& review, const AnyPuzzle& puzzle) {
    if (hasFullMarks(review)) {
        return {};
    }
    // A sentence about a cell has a row and a column already. Those of the text would only confuse.
    const auto* grid = std::get_if<links::Review>(&review);
    const QString sentence = describe(review, puzzle);
    return grid && grid->cell ? sentence : located(placeOf(review), sentence);
}

} // namespace triptych::ui
