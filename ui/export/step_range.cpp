#include "ui/export/step_range.h"

#include "ui/common/wording/numbers.h"
#include "ui/common/wording/tr.h"

#include <algorithm>

namespace triptych::ui {

FileResult<StepRange> fitted(StepRange range, StepNumber length) {
    for (StepNumber* end : {&range.first, &range.last}) {
        if (*end == lastStep) {
            *end = length;
        } else if (*end > length) {
            return tl::unexpected(Tr::tr("There is no step %1: the last is step %2.")
                                      .arg(formatCount(*end), formatCount(length)));
        }
    }
    if (range.first > range.last) {
        return tl::unexpected(Tr::tr("The range runs backwards, from step %1 to step %2.")
                                  .arg(formatCount(range.first), formatCount(range.last)));
    }
    return range;
}

std::vector<StepNumber> evenSteps(StepRange range, int stretches) {
    std::vector<StepNumber> steps{range.first};
    const StepNumber parts = std::min<StepNumber>(stretches, range.span());
    for (int part = 1; part <= parts; ++part) {
        steps.push_back(range.first + range.span() * part / parts);
    }
    return steps;
}

std::vector<StepNumber> chapterSteps(StepRange range, const std::vector<StepNumber>& chapterStarts) {
    std::vector<StepNumber> steps{range.first};
    std::ranges::copy_if(chapterStarts, std::back_inserter(steps),
                         [&](StepNumber start) { return steps.back() < start && start < range.last; });
    if (range.span() > 0) {
        steps.push_back(range.last);
    }
    return steps;
}

} // namespace triptych::ui
