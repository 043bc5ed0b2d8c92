#pragma once

#include "ui/common/wording/language.h"

namespace triptych::ui {

/// What the person chose in the window. Nothing means the system's language.
[[nodiscard]] std::optional<Language> preferredLanguage();
/// Remembers the choice, and switches to it.
void preferLanguage(std::optional<Language> language);

} // namespace triptych::ui
