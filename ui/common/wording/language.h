#pragma once

#include <QLocale>
#include <QString>

#include <optional>

namespace triptych::ui {

enum class Language { English, Vietnamese };

/// "en" or "vi".
[[nodiscard]] QString languageCode(Language language);
[[nodiscard]] std::optional<Language> languageFromCode(const QString& code);
/// The first of the system's languages that Triptych speaks, or English.
[[nodiscard]] Language systemLanguage();

/// Both are safe on any thread. The default `QLocale` is not, so it is never changed: write numbers with this
/// one.
[[nodiscard]] Language currentLanguage();
[[nodiscard]] QLocale currentLocale();
/// Takes effect at once: open windows receive `QEvent::LanguageChange`.
void setLanguage(Language language);
/// Like `setLanguage(systemLanguage())`, but nothing is looked up or loaded until a string is translated.
/// Most runs of the command line translate nothing.
void useSystemLanguageOnDemand();

} // namespace triptych::ui
