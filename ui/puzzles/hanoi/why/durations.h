#pragma once

#include "core/common/step_number.h"
#include "ui/puzzles/hanoi/core_names.h"

#include <QCoreApplication>

#include <vector>

namespace triptych::ui::hanoi {

/// Numbers of seconds, in words that a class can picture.
class Durations {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::hanoi::Durations)

public:
    struct Landmark {
        StepNumber seconds = 0;
        QString name;
    };

    /// Rounded to the largest unit that it fills twice: "90 seconds", "3 days".
    [[nodiscard]] static QString describe(StepNumber seconds);
    /// From the age of the universe down to a minute.
    [[nodiscard]] static std::vector<Landmark> landmarks();
    /// Rounded down.
    [[nodiscard]] static StepNumber agesOfTheUniverse(StepNumber seconds);
};

} // namespace triptych::ui::hanoi
