#pragma once

#include <QString>

#include <array>
#include <optional>

namespace triptych::ui {

enum class CodeLanguage { Pseudocode, Cpp, Pascal, Python };

inline constexpr std::array codeLanguages{CodeLanguage::Pseudocode, CodeLanguage::Cpp, CodeLanguage::Pascal,
                                          CodeLanguage::Python};

/// As on the command lines: "pseudocode", "cpp", "pascal" or "python".
[[nodiscard]] QString codeLanguageId(CodeLanguage language);
[[nodiscard]] std::optional<CodeLanguage> codeLanguageFromId(const QString& id);
[[nodiscard]] QString codeLanguageName(CodeLanguage language);
/// Without the dot.
[[nodiscard]] QString codeFileSuffix(CodeLanguage language);

} // namespace triptych::ui
