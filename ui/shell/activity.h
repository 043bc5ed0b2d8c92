#pragma once

#include "ui/view/puzzle_kind.h"

#include <QCoreApplication>

namespace triptych::ui {

/// What a person is doing, in the order of the header's tabs. It is the mode, but for Why: the Watch views
/// that explain an algorithm.
enum class Activity { Review, Watch, Why, Try, Predict, Edit };

[[nodiscard]] Activity activityOf(const PuzzleKind& kind, const ViewInfo& view);
[[nodiscard]] std::vector<ViewInfo> viewsOf(const PuzzleKind& kind, Activity activity);

class ActivityWords {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::ActivityWords)

public:
    [[nodiscard]] static QString name(Activity activity);
    [[nodiscard]] static QString toolTip(Activity activity);
};

} // namespace triptych::ui
