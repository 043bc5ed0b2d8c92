#include "ui/common/wording/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

#include <atomic>

namespace triptych::ui {
namespace {

std::atomic<Language> chosenLanguage = Language::English;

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
    return chosenLanguage;
}

QLocale currentLocale() {
    return QLocale(currentLanguage() == Language::Vietnamese ? QLocale::Vietnamese : QLocale::English);
}

void setLanguage(Language language) {
    static QPointer<QTranslator> installed;
    chosenLanguage = language;
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(QStringLiteral(":/translations/%1.qm").arg(languageCode(language)))) {
        QCoreApplication::installTranslator(translator);
    }
    delete installed;
    installed = translator;
}

} // namespace triptych::ui
