#include "ui/export/step_range.h"

#include "ui/common/wording/numbers.h"
#include "ui/common/wording/tr.h"

namespace triptych::ui {

tl::expected<StepRange, QString> fitted(StepRange range, StepNumber length) {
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

} // namespace triptych::ui
