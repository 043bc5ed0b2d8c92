#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"
#include "ui/common/files/reading.h"
#include "ui/document/document.h"
#include "ui/document/opening.h"

#include <QDir>
#include <QPointer>
#include <QStringEncoder>
#include <QTest>

namespace triptych::tests {

class SavedWorkTest : public QObject {
    Q_OBJECT

    static QByteArray fileWith(const QByteArray& scene) {
        return R"({"format": "triptych", "version": 1, "puzzles": [)" + scene + "]}";
    }

private slots:
    void openingAPuzzleKeepsTheBoardBesideAndBringsItAlong() {
        const auto tower = [](const char* input) { return ui::readSnapshot("hanoi", {input}).value(); };
        ui::Document document;
        document.open(tower("1 3\nh\n"), tower("1 3\nhhhh\n"), {});
        const QPointer<ui::Session> beside = document.beside();
        beside->waitUntilIdle();
        beside->player().seek(9);
        beside->player().play();
        document.open(tower("1 3\nhh\n"), {});
        QVERIFY(beside && beside == document.beside());
        QVERIFY(beside->moment() == document.session().moment() && !beside->player().isMoving());
    }

    void aDamagedFileNamesThePlaceAndTheCause_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const QByteArray tower = R"({"puzzle": "hanoi", "input": "1 3 hnt")";
        QTest::newRow("cut short") << QByteArray("{\n \"format\": \"trip")
                                   << "f:2:17: The file is damaged or cut short";
        QTest::newRow("other JSON") << QByteArray(R"({"name": 1})") << "not a Triptych file";
        QTest::newRow("newer") << QByteArray(R"({"format": "triptych", "version": 3})") << "A newer Triptych";
        QTest::newRow("no version") << QByteArray(R"({"format": "triptych"})") << "“version”";
        QTest::newRow("empty") << fileWith({}) << "no puzzle and no lesson";
        QTest::newRow("unknown puzzle")
            << fileWith(R"({"puzzle": "go", "input": ""})") << "no puzzle called “go”";
        QTest::newRow("bad input") << fileWith(R"({"puzzle": "hanoi", "input": "1 3 hqt"})")
                                   << "at puzzle 1.";
        QTest::newRow("unknown view") << fileWith(tower + R"(, "view": "3d"})") << "no view called “3d”";
        QTest::newRow("negative step") << fileWith(tower + R"(, "step": -1})") << "“step”";
        QTest::newRow("attempt as text") << fileWith(tower + R"(, "attempt": "x"})") << "“attempt”";
        QTest::newRow("twice") << fileWith(tower + "}," + tower + "}") << "at puzzle 2.";
    }
    void aDamagedFileNamesThePlaceAndTheCause() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, message);
        const auto work = ui::workFromText(bytes.toStdString(), "f");
        QVERIFY(!work);
        QVERIFY2(work.error().contains(message), qPrintable(work.error()));
    }

    void aStepBeyond64BitsAndAnyCaptionSurvive() {
        const ui::StudentAnswer answer{QByteArray("1 \0\xC3\xA1", 5)};
        ui::Snapshot snapshot = ui::readSnapshot("hanoi", {"1 3\n" + QString(64, 't')})->reviewing(answer);
        snapshot.step = *parseStepNumber("3433683820292512484657849089279");
        const ui::SavedWork work{{snapshot},
                                 {{snapshot, ui::lastStep, {{{"", "<b>Tháp</b> \"Hà Nội\"\n"}}}},
                                  {snapshot, std::nullopt, {{{"en", "one"}, {"vi", "một"}}}},
                                  {snapshot, 5, {}}}};
        const ui::SavedWork read = ui::readSavedWork(ui::writeSavedWork(work).toStdString(), "f").value();
        QVERIFY(read.firstSnapshot().step == snapshot.step && read.firstSnapshot().state->answer == answer);
        for (std::size_t scene = 0; scene < work.lesson.size(); ++scene) {
            QVERIFY(read.lesson.at(scene).caption == work.lesson[scene].caption);
            QVERIFY(read.lesson.at(scene).untilStep == work.lesson[scene].untilStep);
        }
    }

    void aMisspeltKeyIsReportedAndTheFileOpens() {
        const ui::SavedWork work = ui::workFromText(R"({"format": "triptych", "version": 1, "lessons": [],
            "lesson": [{"puzzle": "hanoi", "input": "1 3 h", "captoin": "x", "settings": {"triangel": true}}]})",
                                                    "f")
                                       .value();
        QCOMPARE(work.warnings.size(), 3);
        QVERIFY(work.warnings[0].contains("“lessons”"));
        QVERIFY(work.warnings[1].contains("Scene 1") && work.warnings[1].contains("“captoin”"));
        QVERIFY(work.warnings[2].contains("“settings.triangel”"));
    }

    void theReadyMadeLessonsHaveNoUnknownKeys() {
        for (const QFileInfo& lesson : QDir(":/lessons").entryInfoList()) {
            QCOMPARE(ui::workFromFile(lesson.filePath()).value().warnings, QStringList());
        }
    }

    void aFailedSaveSaysWhyAndChangesNothing() {
        const ScratchFolder folder;
        ui::Document document;
        QVERIFY(document.save(folder.filePath("good.triptych")).has_value());
        const auto failed = document.save(folder.filePath("missing/bad.triptych"));
        QVERIFY(!failed && failed.error().contains("bad.triptych"));
        QCOMPARE(document.filePath(), folder.filePath("good.triptych"));
    }

    void workThatCouldNotBeOpenedAgainIsNotSaved() {
        const ScratchFolder folder;
        ui::Document document;
        const ui::Caption longCaption{{{"", QString(9 << 20, 'a')}}};
        document.setLesson({{document.session().snapshot(), std::nullopt, longCaption}}, 0, "add");
        QVERIFY(!document.save(folder.filePath("large.triptych")));
        QVERIFY(!QFile::exists(folder.filePath("large.triptych")));
    }

    void saveNeverPutsAnotherPuzzleInAFile() {
        const ScratchFolder folder;
        ui::Document document;
        QVERIFY(document.save(folder.filePath("mine.triptych")).has_value());
        document.open(ui::readSnapshot("hanoi", {"1 2\nxx\n"}).value(), "open");
        QCOMPARE(document.filePath(), QString());
        document.undoStack().undo();
        QCOMPARE(document.filePath(), folder.filePath("mine.triptych"));
    }

    void undoingDoesNotTakeASaveBack() {
        const ScratchFolder folder;
        ui::Document document;
        document.openWork({{}, {{document.session().snapshot(), std::nullopt, {}}}},
                          folder.filePath("a.triptych"), "open");
        document.typeScene({document.session().snapshot(), std::nullopt, {{{"", "new"}}}});
        QVERIFY(document.save(folder.filePath("b.triptych")).has_value());
        QVERIFY(!document.hasUnsavedLesson());
        document.undoStack().undo();
        QCOMPARE(document.filePath(), folder.filePath("b.triptych"));
        QVERIFY(document.hasUnsavedLesson());
    }

    void undoingAnEditLeavesASettingAlone() {
        ui::Document document;
        document.show("hanoi");
        document.session().apply(
            std::get<ui::Toggle>(document.session().state().controls().at(0).kind).set(true));
        QVERIFY(document.typeInput("1 2 hh").has_value());
        document.undoStack().undo();
        QCOMPARE(document.session().snapshot().state->saved().settings, (QJsonObject{{"triangle", true}}));
    }

    void aFileSavedAgainAsUtf16OpensAndATitleInBracesIsNoJson() {
        const QString file = fileWith(R"({"puzzle": "hanoi", "input": "1 3 hnt"})");
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(file);
        QCOMPARE(ui::workFromText(ui::decodeText(utf16), "f").value().firstSnapshot().state->input(),
                 "1 3\nhnt\n");
        QCOMPARE(ui::workFromText("{Test 1}\n1 3\nhnt\n", "f").value().firstSnapshot().kind->id(), "hanoi");
    }
};

TRIPTYCH_TEST(SavedWorkTest)

} // namespace triptych::tests

#include "saved_work_test.moc"
