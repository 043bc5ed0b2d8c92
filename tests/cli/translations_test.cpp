#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTest>
#include <QTranslator>
#include <QXmlStreamReader>

namespace triptych::tests {
namespace {

struct SourceString {
    QString context;
    QString text;
    QString comment{};
    bool isPlural = false;

    /// Empty if there is none.
    [[nodiscard]] QString translatedBy(const QTranslator& translator, int count) const {
        return translator.translate(context.toUtf8(), text.toUtf8(), comment.toUtf8(), isPlural ? count : -1);
    }
};

QList<SourceString> stringsIn(const QByteArray& translationFile) {
    QList<SourceString> strings;
    QString context;
    QXmlStreamReader xml(translationFile);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            strings +=
                SourceString{.context = context, .isPlural = xml.attributes().value("numerus") == u"yes"};
        } else if (xml.name() == u"source") {
            strings.last().text = xml.readElementText();
        } else if (xml.name() == u"comment") {
            strings.last().comment = xml.readElementText();
        }
    }
    return strings;
}

QSet<QString> placeholdersIn(const QString& text) {
    static const QRegularExpression placeholder(R"(%L?(\d\d?|n))");
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found += match.captured(1);
    }
    return found;
}

} // namespace

/// Holds the catalogues that are compiled in against the strings that are in the sources now.
class TranslationsTest : public QObject {
    Q_OBJECT

    void verifyNoneFails(const std::function<bool(const SourceString&)>& holds) const {
        int failures = 0;
        for (const SourceString& string : m_strings) {
            if (!holds(string)) {
                qWarning().noquote() << string.context << '|' << string.text;
                ++failures;
            }
        }
        QCOMPARE(failures, 0);
    }

    QList<SourceString> m_strings;
    QString m_complaints;
    QTranslator m_english;
    QTranslator m_vietnamese;

private slots:
    void initTestCase() {
        const ScratchFolder folder;
        QProcess lupdate;
        lupdate.setWorkingDirectory(TRIPTYCH_SOURCE_DIR);
        lupdate.start(TRIPTYCH_LUPDATE,
                      {"-silent", "-I", ".", "app", "ui", "-ts", folder.filePath("all.ts")});
        QVERIFY(lupdate.waitForFinished(300'000));
        QCOMPARE(lupdate.exitCode(), 0);
        m_complaints = lupdate.readAllStandardError();
        m_strings = stringsIn(folder.read("all.ts"));
        QVERIFY(m_strings.size() > 100);
        QVERIFY(m_english.load(":/translations/en.qm"));
        QVERIFY(m_vietnamese.load(":/translations/vi.qm"));
    }

    void lupdateCanPlaceEveryString() const {
        // It mistakes a qualified return type for a class, but still finds the string's context.
        const QRegularExpression complaint(R"(\.(cpp|h):\d+: (?!Qualifying with unknown))");
        QCOMPARE(m_complaints.split(u'\n').filter(complaint).join(u'\n'), "");
    }

    /// In a function that returns a `ui::Type`, lupdate drops the namespaces, and the translation is then
    /// never found. A using-declaration avoids that.
    void everyContextIsQualified() const {
        verifyNoneFails([](const SourceString& string) { return string.context.startsWith("triptych::"); });
    }

    void everyStringHasVietnamese() const {
        verifyNoneFails(
            [this](const SourceString& string) { return !string.translatedBy(m_vietnamese, 2).isEmpty(); });
    }

    void vietnameseKeepsEveryPlaceholder() const {
        verifyNoneFails([this](const SourceString& string) {
            const QString translation = string.translatedBy(m_vietnamese, 2);
            return translation.isEmpty() || placeholdersIn(translation) == placeholdersIn(string.text);
        });
    }

    void everyPluralHasBothEnglishForms() const {
        verifyNoneFails([this](const SourceString& string) {
            if (!string.isPlural) {
                // With nothing to count, "walk(s)" is pseudocode and not a forgotten plural.
                return !string.text.contains("(s)") || placeholdersIn(string.text).isEmpty();
            }
            const auto isFinished = [&string](const QString& form) {
                // A form may spell its count out, as in "one move".
                const QSet<QString> count{"n"};
                return !form.isEmpty() && !form.contains("(s)") &&
                       placeholdersIn(form) - count == placeholdersIn(string.text) - count;
            };
            return isFinished(string.translatedBy(m_english, 1)) &&
                   isFinished(string.translatedBy(m_english, 2));
        });
    }

    void qtsOwnButtonsHaveVietnamese() const {
        QCOMPARE(m_vietnamese.translate("QPlatformTheme", "Cancel"), "Huỷ");
    }
};

TRIPTYCH_TEST(TranslationsTest)

} // namespace triptych::tests

#include "translations_test.moc"
