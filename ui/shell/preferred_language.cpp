#include "ui/shell/preferred_language.h"

#include <QSettings>

namespace triptych::ui {

std::optional<Language> preferredLanguage() {
    return languageFromCode(QSettings().value("language").toString());
}

void preferLanguage(std::optional<Language> language) {
    QSettings().setValue("language", language ? languageCode(*language) : QString());
    setLanguage(language.value_or(systemLanguage()));
}

} // namespace triptych::ui
