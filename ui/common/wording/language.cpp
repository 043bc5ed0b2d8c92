#include "ui/common/wording/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPointer>
#include <QTranslator>

#include <atomic>
#include <mutex>
#include <tuple>

namespace triptych::ui {
namespace {

std::atomic<Language> chosenLanguage = Language::English;

QString cataloguePathOf(Language language) {
    return QStringLiteral(":/translations/%1.qm").arg(languageCode(language));
}

class OnDemandTranslator final : public QTranslator {
public:
    using QTranslator::QTranslator;

    [[nodiscard]] bool isEmpty() const override { return false; }

    [[nodiscard]] QString translate(const char* context, const char* source, const char* disambiguation,
                                    int count) const override {
        prepare();
        return m_catalogue.translate(context, source, disambiguation, count);
    }

    void prepare() const {
        std::call_once(m_prepared, [this] {
            chosenLanguage = systemLanguage();
            std::ignore = m_catalogue.load(cataloguePathOf(chosenLanguage));
        });
    }

private:
    mutable std::once_flag m_prepared;
    mutable QTranslator m_catalogue;
};

const OnDemandTranslator* onDemand = nullptr;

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
    if (onDemand) {
        onDemand->prepare();
    }
    return chosenLanguage;
}

QLocale currentLocale() {
    return QLocale(currentLanguage() == Language::Vietnamese ? QLocale::Vietnamese : QLocale::English);
}

void setLanguage(Language language) {
    static QPointer<QTranslator> installed;
    chosenLanguage = language;
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(cataloguePathOf(language))) {
        QCoreApplication::installTranslator(translator);
    }
    delete installed;
    installed = translator;
}

void useSystemLanguageOnDemand() {
    auto* translator = new OnDemandTranslator(QCoreApplication::instance());
    QCoreApplication::installTranslator(translator);
    onDemand = translator;
}

} // namespace triptych::ui
