#pragma once

#include <QString>

#include <optional>

namespace triptych::ui {

enum class Language { English, Vietnamese };

/// "en" or "vi".
[[nodiscard]] QString languageCode(Language language);
[[nodiscard]] std::optional<Language> languageFromCode(const QString& code);
/// The first of the system's languages that Triptych speaks, or English.
[[nodiscard]] Language systemLanguage();

[[nodiscard]] Language currentLanguage();
/// Takes effect at once: open windows receive `QEvent::LanguageChange`.
void setLanguage(Language language);

} // namespace triptych::ui
