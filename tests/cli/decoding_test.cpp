#include "core/links/format.h"
#include "tests/cli/program.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"
#include "ui/common/files/reading.h"
#include "ui/common/files/saving.h"
#include "ui/common/wording/errors.h"
#include "ui/common/wording/language.h"

#include <QDir>
#include <QScopeGuard>
#include <QStringEncoder>
#include <QTest>

#include <iterator>

namespace triptych::tests {

/// From a file's bytes and name to the UTF-8 that the readers take.
class DecodingTest : public QObject {
    Q_OBJECT

private slots:
    void filesAndStreamsGiveUtf8() {
        ScratchFolder folder;
        // Long enough for characters to straddle the blocks that are read.
        const QString text = QStringLiteral("ví dụ 🔴\n").repeated(20'000);
        using enum QStringEncoder::Encoding;
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE}) {
            const QString path =
                folder.write("text", QStringEncoder(encoding, QStringEncoder::Flag::WriteBom).encode(text));
            QVERIFY(ui::readFile(path) == text.toStdString());
            QVERIFY(std::string(std::istreambuf_iterator<char>(*ui::streamFile(path).value()), {}) ==
                    text.toStdString());
        }
    }

    void aGridIsReadHoweverItWasSaved() {
        const auto rewritten = [](const QByteArray& bytes) {
            return links::readPuzzle(ui::decodeText(bytes)).map(links::writePuzzle).value_or("");
        };
        for (const auto unmarked : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
            QCOMPARE(
                rewritten(QStringEncoder(unmarked).encode(QString(task::linksInput).replace("\n", "\r\n"))),
                task::linksInput);
        }
        QCOMPARE(rewritten("B\xE0i \x93mot\x94\n4\xA0\nR\x85\nG.G.\nR\x85\n\x96.BB\n"), task::linksInput);
    }

    void aRefusalOfTextThatIsNotUtf8SaysSo() {
        const auto refusal = [](const QByteArray& bytes) {
            return ui::describe(links::readPuzzle(ui::decodeText(bytes)).error());
        };
        QVERIFY(refusal("3\n\xC9.\xC9\nA.A\n...").endsWith("save the file as UTF-8."));
        QVERIFY(!refusal("3\nÉ.É\nA.A\n..").contains("UTF-8"));
    }

    void theLanguageLeavesTheDefaultLocaleAlone() {
        const QLocale before;
        ui::setLanguage(ui::Language::Vietnamese);
        const auto restore = qScopeGuard([] { ui::setLanguage(ui::Language::English); });
        QCOMPARE(ui::currentLocale().toString(1.5), "1,5");
        QCOMPARE(QLocale(), before);
    }

#ifdef Q_OS_UNIX
    void aNameThatBeginsWithAColonIsAFile() {
        const ScratchFolder folder;
        const QString before = QDir::currentPath();
        QVERIFY(QDir::setCurrent(folder.path()));
        const auto restore = qScopeGuard([&] { QDir::setCurrent(before); });
        QVERIFY(ui::saveFile(":a.txt", "1 3 h"));
        QCOMPARE(folder.read("./:a.txt"), "1 3 h");
        QVERIFY(ui::readFile(":a.txt") == "1 3 h");
        QVERIFY(ui::readFile(":/translations/vi.qm"));
    }

    void anAnswerThatCannotBeReadIsAnErrorAndNotAMark() {
        ScratchFolder folder;
        folder.write("a.inp", task::knightsInput);
        const Ended ended = runShell(R"("$CLI" check a.inp - < .)", {}, folder.path());
        QCOMPARE(ended.out, "");
        QVERIFY2(ended.err.contains("could not be read"), qPrintable(ended.err));
        QCOMPARE(ended.code, 2);
    }
#endif
};

TRIPTYCH_TEST(DecodingTest)

} // namespace triptych::tests

#include "decoding_test.moc"
