#pragma once

#include "ui/common/running/student_program.h"

#include <QCoreApplication>

class QWidget;

namespace triptych::ui {

/// The limits and the compilers' paths, remembered between runs.
class RunPreferences {
    Q_DECLARE_TR_FUNCTIONS(triptych::ui::RunPreferences)

public:
    enum class Whose { Own, Class };

    /// Lets the person change them.
    static void edit(QWidget* parent);
    /// Asks first if the programs would run without a sandbox. Nothing means that they must not be run.
    [[nodiscard]] static std::optional<RunSettings> forRunning(Whose whose, QWidget* parent);
};

} // namespace triptych::ui
