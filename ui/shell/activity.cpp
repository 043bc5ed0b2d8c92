#include "ui/shell/activity.h"

#include <array>

namespace triptych::ui {

Activity activityOf(const PuzzleKind& kind, const ViewInfo& view) {
    switch (view.mode) {
    case Mode::Try:
        return Activity::Try;
    case Mode::Predict:
        return Activity::Predict;
    case Mode::Edit:
        return Activity::Edit;
    case Mode::Review:
        return Activity::Review;
    case Mode::Watch:
        break;
    }
    return view.id == kind.views().front().id ? Activity::Watch : Activity::Why;
}

std::vector<ViewInfo> viewsOf(const PuzzleKind& kind, Activity activity) {
    std::vector<ViewInfo> views = kind.views();
    std::erase_if(views, [&](const ViewInfo& view) { return activityOf(kind, view) != activity; });
    return views;
}

QString ActivityWords::name(Activity activity) {
    const std::array names{tr("Marking"), tr("Watch"),   tr("Why"),
                           tr("Try"),     tr("Predict"), tr("Edit", "mode")};
    return names.at(static_cast<int>(activity));
}

QString ActivityWords::toolTip(Activity activity) {
    const std::array toolTips{tr("Replay a student's answer"),
                              tr("Step through the solution (F2)"),
                              tr("See the algorithm at work, beside its code (F7)"),
                              tr("Solve it by hand, with hints (F3)"),
                              tr("Hide the answer and let the class commit first (F4)"),
                              tr("Change the puzzle (F5)")};
    return toolTips.at(static_cast<int>(activity));
}

} // namespace triptych::ui
