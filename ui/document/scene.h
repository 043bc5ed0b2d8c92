#pragma once

#include "core/common/step_number.h"
#include "ui/view/student_answer.h"

#include <QJsonObject>

namespace triptych::ui {

/// Stands for the end of a timeline, however long.
inline constexpr StepNumber lastStep = absl::Int128Max();

/// All that is needed to show one puzzle as it was. Files, lessons, undo and exports are made of these.
struct Scene {
    /// The id of its `PuzzleKind`.
    QString puzzle;
    QString input;
    /// Empty for the puzzle's first view.
    QString view{};
    StepNumber step = 0;
    QJsonObject solution{};
    QJsonObject attempt{};
    QJsonObject settings{};
    StudentAnswer answer{};

    friend bool operator==(const Scene&, const Scene&) = default;
};

} // namespace triptych::ui
