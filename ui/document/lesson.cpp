#include "ui/document/lesson.h"

#include "ui/common/wording/language.h"

namespace triptych::ui {

QString Caption::text() const {
    return texts.isEmpty() ? QString() : texts.value(languageCode(currentLanguage()), texts.first());
}

void Caption::setText(const QString& text) {
    const bool translated = !texts.isEmpty() && !texts.contains(QString());
    texts.insert(translated ? languageCode(currentLanguage()) : QString(), text);
}

} // namespace triptych::ui
