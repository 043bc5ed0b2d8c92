#include "ui/common/wording/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

#include <atomic>
#include <mutex>
#include <tuple>
#include <utility>

namespace triptych::ui {
namespace {

/// Empty for the system's language.
std::atomic<std::optional<Language>> chosenLanguage{Language::English};

/// Loads the current language's catalogue when it is first asked for a sentence.
class OnDemandTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] bool isEmpty() const override { return false; }

    [[nodiscard]] QString translate(const char* context, const char* source, const char* disambiguation,
                                    int count) const override {
        std::call_once(m_loaded, [this] {
            std::ignore = m_catalogue.load(":/translations/" + languageCode(currentLanguage()) + ".qm");
        });
        return m_catalogue.translate(context, source, disambiguation, count);
    }

private:
    mutable std::once_flag m_loaded;
    mutable QTranslator m_catalogue;
};

void chooseLanguage(std::optional<Language> language) {
    static QPointer<QTranslator> installed;
    chosenLanguage = language;
    auto* translator = new OnDemandTranslator(QCoreApplication::instance());
    QCoreApplication::installTranslator(translator);
    delete std::exchange(installed, translator);
}

} // namespace

QString languageCode(Language language) {
    return language == Language::Vietnamese ? QStringLiteral("vi") : QStringLiteral("en");
}

std::optional<Language> languageFromCode(const QString& code) {
    for (const Language language : {Language::English, Language::Vietnamese}) {
        if (code.compare(languageCode(language), Qt::CaseInsensitive) == 0) {
            return language;
        }
    }
    return std::nullopt;
}

Language systemLanguage() {
    const QStringList preferred = QLocale::system().uiLanguages();
    for (const QString& name : preferred) {
        if (const auto language = languageFromCode(name.section(u'-', 0, 0))) {
            return *language;
        }
    }
    return Language::English;
}

Language currentLanguage() {
    if (const std::optional<Language> chosen = chosenLanguage) {
        return *chosen;
    }
    static const Language ofSystem = systemLanguage();
    return ofSystem;
}

QLocale currentLocale() {
    return QLocale(currentLanguage() == Language::Vietnamese ? QLocale::Vietnamese : QLocale::English);
}

void setLanguage(Language language) {
    chooseLanguage(language);
}

void useSystemLanguageOnDemand() {
    chooseLanguage(std::nullopt);
}

} // namespace triptych::ui
