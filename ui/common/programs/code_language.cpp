#include "ui/common/programs/code_language.h"

#include "ui/common/wording/tr.h"

#include <algorithm>

namespace triptych::ui {

QString codeLanguageId(CodeLanguage language) {
    return std::array{"pseudocode", "cpp", "pascal", "python"}.at(static_cast<int>(language));
}

std::optional<CodeLanguage> codeLanguageFromId(const QString& id) {
    const auto* found = std::ranges::find(codeLanguages, id, codeLanguageId);
    return found == codeLanguages.end() ? std::nullopt : std::optional(*found);
}

QString codeLanguageName(CodeLanguage language) {
    return QStringList{Tr::tr("Pseudocode"), "C++", "Pascal", "Python"}.at(static_cast<int>(language));
}

QString codeFileSuffix(CodeLanguage language) {
    return std::array{"txt", "cpp", "pas", "py"}.at(static_cast<int>(language));
}

} // namespace triptych::ui
