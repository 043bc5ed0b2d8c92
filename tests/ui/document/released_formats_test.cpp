#include "tests/support/test_registry.h"
#include "ui/document/document.h"
#include "ui/document/lesson_json.h"
#include "ui/document/opening.h"
#include "ui/document/snapshot_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace triptych::tests {

/// Files as each released format wrote them. They must always open whole, so never edit one: add another.
class ReleasedFormatsTest : public QObject {
    Q_OBJECT

    static constexpr std::string_view format1 = R"({
  "format": "triptych",
  "version": 1,
  "puzzles": [
    { "puzzle": "knights", "input": "8 8\nD 4\nA 3 A 8 H 1 H 8\n", "view": "try", "step": "5",
      "attempt": { "moves": "w0:2 j2:70 j0:1 w0:6" },
      "settings": { "knight": 2, "square": "C6", "riding": "nearby" } },
    { "puzzle": "links", "input": "4\nR...\nG.G.\nR...\n..BB\n", "view": "try", "step": "3",
      "attempt": { "strokes": ["2 1 RR", "4 3 R"] },
      "settings": { "deadEnds": false, "strandedPairs": true, "unreachableRegions": true },
      "solution": { "links": "2aac2a8546a93928", "outcome": "solved", "provedBest": true, "searches": 1 } },
    { "puzzle": "hanoi", "input": "1 3\nhnt\n", "view": "try", "step": "6",
      "attempt": { "legs": [{ "followed": "4", "moves": "32 23" }] },
      "settings": { "triangle": true } }
  ],
  "lesson": [
    { "puzzle": "hanoi", "input": "1 3\nhnt\n", "view": "review", "step": "0", "untilStep": "last",
      "answer": "MSAyCjEgMwo=", "caption": { "en": "Two moves", "vi": "Hai bước" } },
    { "puzzle": "hanoi", "input": "12 11\nth\n", "step": "last", "caption": "Scattered" }
  ]
})";

    static constexpr std::string_view format2 = R"json({
  "format": "triptych",
  "version": 2,
  "puzzles": [{ "puzzle": "hanoi", "input": "1 2\nxnx\n", "view": "watch", "step": "2" }],
  "beside": { "puzzle": "hanoi", "input": "1 2\nxxx\n", "view": "watch", "step": "2" },
  "lesson": [
    { "title": { "en": "Towers", "vi": "Tháp" }, "text": "- **one**\n- two", "notes": "Wait" },
    { "code": { "text": "a = 1\nb = 2", "language": "python", "lit": [2] }, "caption": "Own code" },
    { "code": { "puzzle": "hanoi", "excerpt": "towers", "lit": ["tower-base"] } },
    { "puzzle": "hanoi", "input": "1 2\nxx\n", "step": "1", "untilStep": "4", "speed": 2.5, "title": "Both",
      "beside": { "puzzle": "hanoi", "input": "1 2\nnn\n", "step": "0", "settings": { "triangle": true } } }
  ]
})json";

    static QString valuesShownBy(const ui::Snapshot& snapshot) {
        ui::Session session(snapshot);
        session.waitUntilIdle();
        QStringList values;
        for (const ui::Readout& readout : session.narration().readouts(session.moment().step)) {
            values << readout.value;
        }
        return values.join(' ');
    }

private slots:
    void format1OpensWhole() {
        const auto work = ui::workFromText(format1, "format 1");
        QVERIFY2(work.has_value(), qPrintable(work ? QString() : work.error()));
        QCOMPARE(work->warnings, QStringList());
        const QJsonArray saved =
            QJsonDocument::fromJson(QByteArray(format1.data(), format1.size()))["puzzles"].toArray();
        for (int index = 0; index < saved.size(); ++index) {
            ui::Session session(work->puzzles.at(index));
            session.waitUntilIdle();
            QCOMPARE(ui::toJson(session.snapshot()), saved[index].toObject());
        }
        QCOMPARE(valuesShownBy(work->puzzles[0]), "5 10 5");
        QCOMPARE(valuesShownBy(work->puzzles[1]), "2/3 5/16 0.3125");
        QCOMPARE(valuesShownBy(work->puzzles[2]), "6 9 2");
        QCOMPARE(work->lesson[0].snapshot.state->answer.bytes, "1 2\n1 3\n");
        QCOMPARE(work->lesson[0].caption.texts.value("vi"), "Hai bước");
        QCOMPARE(work->lesson[1].caption.text(), "Scattered");
    }

    void keysOfFormat2MeanNothingInFormat1() {
        const auto work = ui::workFromText(
            R"({"format": "triptych", "version": 1, "lesson": [{"puzzle": "hanoi", "input": "1 3 h", "speed": "fast"}]})",
            {});
        QVERIFY(work.has_value() && !work->lesson.at(0).speed);
        QVERIFY(work->warnings.at(0).contains("speed"));
    }

    void format2OpensWhole() {
        const auto work = ui::workFromText(format2, "format 2");
        QVERIFY2(work.has_value(), qPrintable(work ? QString() : work.error()));
        QCOMPARE(work->warnings, QStringList());
        QCOMPARE(QJsonDocument::fromJson(ui::writeSavedWork(*work)),
                 QJsonDocument::fromJson(QByteArray(format2.data(), format2.size())));
        QVERIFY(work->lesson[0].isCard() && work->lesson[3].beside && work->lesson[3].speed == 2.5);
        QCOMPARE(work->lesson[2].code.value().asOwnText(ui::CodeLanguage::Python).litLines.size(), 1);
    }

    void everyViewOfFormat1StillExists() {
        const QMap<QString, QPair<QString, QString>> puzzles{
            {"knights", {"8 8 D4", "search heat square predict-square predict-count"}},
            {"links", {"RR\\nGG", "search solver numbers parity next cover"}},
            {"hanoi", {"1 3 h", "recursion table milestones graph growth next-move count"}}};
        for (const auto& [puzzle, details] : puzzles.asKeyValueRange()) {
            for (const QString& view : (details.second + " watch try edit review").split(' ')) {
                const QString file =
                    QStringLiteral(
                        R"({"format": "triptych", "version": 1, "puzzles": [{"puzzle": "%1", "input": "%2", "view": "%3"}]})")
                        .arg(puzzle, details.first, view);
                QVERIFY2(ui::workFromText(file.toStdString(), {}).has_value(), qPrintable(file));
            }
        }
    }
};

TRIPTYCH_TEST(ReleasedFormatsTest)

} // namespace triptych::tests

#include "released_formats_test.moc"
