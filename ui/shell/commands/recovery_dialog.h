#pragma once

#include "ui/document/recovery.h"

class QWidget;

namespace triptych::ui {

/// Lists the copies of unsaved work, discards those that the person says, and returns the one to bring back.
[[nodiscard]] std::optional<Recovery::Copy> askForCopy(Recovery& recovery, const Theme& theme,
                                                       QWidget* parent);

} // namespace triptych::ui
