#pragma once

#include "ui/common/programs/code_language.h"

#include <QSettings>

/// The language of the listings, remembered between runs.
namespace triptych::ui {

[[nodiscard]] inline CodeLanguage preferredCodeLanguage() {
    return codeLanguageFromId(QSettings().value("codeLanguage").toString())
        .value_or(CodeLanguage::Pseudocode);
}

inline void preferCodeLanguage(CodeLanguage language) {
    QSettings().setValue("codeLanguage", codeLanguageId(language));
}

} // namespace triptych::ui
