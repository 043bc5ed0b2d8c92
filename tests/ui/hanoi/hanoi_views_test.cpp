#include "core/hanoi/format.h"
#include "tests/core/hanoi/hanoi_oracle.h"
#include "tests/support/test_registry.h"
#include "ui/document/session.h"
#include "ui/puzzles/hanoi/paint/disk_art.h"
#include "ui/puzzles/hanoi/paint/peg_layout.h"
#include "ui/puzzles/hanoi/why/durations.h"
#include "ui/puzzles/hanoi/why/table_model.h"

#include <QJsonDocument>
#include <QPainter>
#include <QTest>

namespace triptych::tests {

using namespace ui;

class HanoiViewsTest : public QObject {
    Q_OBJECT

    static Snapshot opened(const QString& input, const QString& view, StepNumber step = 0) {
        Snapshot snapshot = readSnapshot("hanoi", {input}, view).value();
        snapshot.step = step;
        return snapshot;
    }

    /// What moves on the board and on the figure, at a step.
    static QImage pictureOf(Session& session, StepNumber step) {
        QImage image(480, 360, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        const PuzzleView& view = session.view();
        const auto [board, beside] = FigurePlace().split(image.rect());
        session.apply({.seekTo = step});
        view.painter->paintMoving(painter, {board, board, lightTheme()}, session.moment());
        if (view.figure) {
            view.figure->paintMoving(painter, {beside, beside, lightTheme()}, session.moment());
        }
        return image;
    }

    static void typePegs(Session& session, const QString& digits) {
        for (const QChar digit : digits) {
            session.apply(session.view().input->handleKey({digit.unicode()}, session.moment()).value());
            session.player().advance(100);
        }
    }

private slots:
    void theNumberOfMovesIsPicturedOnlyOnceRevealed() {
        // The goal is part of the backdrop, so only the count can tell these two pictures apart.
        Session nearby(opened("1 2\nxxx", "count"));
        Session distant(opened("1 3\nxxx", "count"));
        QCOMPARE(pictureOf(nearby, 0), pictureOf(distant, 0));
        QVERIFY(pictureOf(nearby, 1) != pictureOf(distant, 1));
    }

    void everyWhyViewEndsInTheFewestMoves_data() {
        QTest::addColumn<QString>("input");
        for (const char* input :
             {"1 3\nhnt", "1 2\nxxxxx", "12 11\nth", "31221 12313\nxhtnh", "113 223\nhxn"}) {
            QTest::newRow(qPrintable(QString(input).simplified())) << input;
        }
    }

    void everyWhyViewEndsInTheFewestMoves() {
        QFETCH(QString, input);
        const int fewest = hanoi_oracle::fewestMoves(*triptych::hanoi::readPuzzle(input.toStdString()));
        for (const char* view : {"recursion", "table", "milestones", "growth", "count"}) {
            const Session session(opened(input, view, lastStep));
            QVERIFY2(session.sentence().text.contains(QString(" %1 moves").arg(fewest)),
                     qPrintable(session.sentence().text));
        }
        QCOMPARE(Session(opened(input, "graph")).narration().length(), fewest);
    }

    void steppingBackRestoresEachPicture() {
        for (const char* view : {"watch", "recursion", "routes", "table", "milestones", "graph", "growth"}) {
            Session session(opened("12 11\nth", view));
            QList<QImage> forwards;
            for (int step = 0; step <= session.narration().length(); ++step) {
                forwards << pictureOf(session, step);
                QVERIFY2(step == 0 || forwards[step] != forwards[step - 1], view);
            }
            while (!forwards.isEmpty()) {
                const QImage expected = forwards.takeLast();
                QVERIFY2(pictureOf(session, forwards.size()) == expected, view);
            }
        }
    }

    void aDiskInFlightClearsThePegsAndLandsInItsPlace() {
        using namespace triptych::hanoi;
        for (const int disks : {1, 3, 12, 64}) {
            const QRectF room(0, 0, 660, 480);
            const ui::hanoi::PegLayout layout(room, 14, disks, ui::hanoi::PegShape::Row);
            const Position before = towerOn(0, disks);
            QCOMPARE(layout.diskInFlight(before, {0, 2}, 0), layout.diskIn(before, 0));
            QCOMPARE(layout.diskInFlight(before, {0, 2}, 1), layout.diskIn(afterMove(before, {0, 2}), 0));
            for (int percent = 0; percent <= 100; ++percent) {
                const QRectF disk = layout.diskInFlight(before, {0, 2}, percent / 100.0);
                QVERIFY(room.contains(disk));
                QVERIFY(!disk.intersects(layout.rod(1)));
            }
        }
    }

    void aNarrowTableShowsTheCellsOfItsFormula() {
        const Session session(opened("1 3\n" + QString("hxnt").repeated(16), "table"));
        const auto& model = dynamic_cast<const ui::hanoi::TableModel&>(*session.view().model);
        const QRectF area(0, 0, 360, 240);
        for (int step = 200; step < 224; ++step) {
            const ui::hanoi::Sheet sheet = model.sheetAt(step, {area, area, lightTheme()});
            QVERIFY(std::ssize(sheet.columns) < model.columns());
            for (const auto part : model.plan().split(model.taskAt(step))) {
                if (!part.isSingleMove()) {
                    const Cell cell{part.disks, model.table->columnOf(part)};
                    QVERIFY(sheet.cellAt(sheet.boxOf(cell).center()) == cell);
                }
            }
        }
    }

    void eitherOfTwoEquallyGoodPredictionsIsRight() {
        for (const char* move : {"23", "13"}) {
            Session session(opened("12 21\nhh", "next-move"));
            const StepNumber fewest = session.narration().length();
            typePegs(session, move);
            QCOMPARE(session.headline().tone, Tone::Good);
            QCOMPARE(session.narration().length(), fewest);
        }
    }

    void aPoorPredictionIsToldItsCostAndTheBestMove() {
        Session session(opened("1 3\nhnt", "next-move"));
        typePegs(session, "13");
        QCOMPARE(session.headline().title, "The best was 1 → 2");
        QVERIFY(session.headline().detail.startsWith("1 → 3 would have cost 1 extra move."));
        QCOMPARE(session.moment().step, 1);
    }

    void aReviewOpensOnTheFirstFault_data() {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<int>("step");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("shortest") << QByteArray("1 2\n2 3\n") << 0 << "Move 1 disk";
        QTest::newRow("colour") << QByteArray("1 3\n") << 1 << "only to a neighbouring peg";
        QTest::newRow("empty peg") << QByteArray("1 2\n1 2\n") << 2 << "Peg 1 has no disk";
        QTest::newRow("longer") << QByteArray("1 2\n2 1\n1 2\n2 3\n") << 2 << "The shortest way goes 2 → 3";
        QTest::newRow("unfinished") << QByteArray("1 2\n") << 1 << "A best move";
    }

    void aReviewOpensOnTheFirstFault() {
        QFETCH(QByteArray, answer);
        QFETCH(int, step);
        QFETCH(QString, sentence);
        Session session(opened("1 3\nt", "review").reviewing({answer}));
        session.waitUntilIdle();
        QCOMPARE(session.narration().openingStep(), step);
        QVERIFY2(session.narration().sentence(step).contains(sentence),
                 qPrintable(session.narration().sentence(step)));
        QCOMPARE(session.headline().tone, step == 0 ? Tone::Good : Tone::Bad);
    }

    void anAstronomicalAttemptIsSavedAndRestored() {
        Session session(opened("1 3\n" + QString(64, 't'), "try"));
        session.apply({.state = session.state().followingSolution(StepNumber(1) << 100), .seekTo = lastStep});
        typePegs(session, "1221233221");
        const StepNumber length = session.narration().length();
        QVERIFY(length > StepNumber(1) << 100);
        const Session restored(readSnapshot("hanoi", session.state().saved(), "try").value());
        QCOMPARE(restored.state().saved(), session.state().saved());
        QCOMPARE(restored.narration().sentence(length), session.narration().sentence(length));
    }

    void withoutAssistanceTryGivesNoCostAway() {
        Snapshot snapshot = opened("1 3\nh", "try");
        const auto unassisted = snapshot.state->clone();
        unassisted->assisted = false;
        snapshot.state = unassisted;
        Session session(snapshot);
        typePegs(session, "12");
        QCOMPARE(session.sentence().text, "Disk 1 goes from peg 1 to peg 2.");
        QCOMPARE(session.narration().stepLabel(1), "Disk 1: 1 → 2");
        QCOMPARE(session.narration().readouts(1).size(), 1);
        QCOMPARE(session.narration().finish(), Finish::NotYet);
        typePegs(session, "23");
        QCOMPARE(session.narration().finish(), Finish::Done);
    }

    void aVariationShowsHowItEnds() {
        Session session(opened("1 3\nh", "try"));
        typePegs(session, "12");
        session.apply({.seekTo = 0});
        typePegs(session, "13");
        QCOMPARE(session.state().variations().at(0).result, "at best 2");
    }

    void aHeadlineClaimsTheSolutionOnlyAtItsLastMove() {
        const Session session(opened("1 3\nhnt", "watch"));
        QCOMPARE(session.headlineAt(0), (Headline{"At the start", "The shortest solution has 13 moves."}));
        QCOMPARE(session.headlineAt(12).title, "Move 12");
        QCOMPARE(session.headlineAt(13).title, "Solved in 13 moves");
    }

    void aDamagedAttemptIsRefused() {
        const auto opens = [](const QByteArray& attempt) {
            return readSnapshot("hanoi",
                                {.input = "1 3\nhnt", .attempt = QJsonDocument::fromJson(attempt).object()})
                .has_value();
        };
        QVERIFY(opens(R"({"legs":[{"followed":"1","moves":"13"}]})"));
        for (const char* damaged :
             {R"({"legs":3})", R"({"legs":[3]})", R"({"legs":[{"followed":"14","moves":""}]})",
              R"({"legs":[{"followed":"1","moves":"12"}]})", R"({"legs":[{"followed":"0","moves":"14"}]})"}) {
            QVERIFY2(!opens(damaged), damaged);
        }
    }

    void aDetourIsShownFromThePositionBeforeIt() {
        // 1 → 2 is the best move, and is shown made. 1 → 3 is a detour, so its disk stays on peg 1.
        const auto disksAt = [](const QByteArray& answer, StepNumber step) {
            Session session(opened("1 3\nhh", "review").reviewing({answer}));
            session.waitUntilIdle();
            const QImage picture = pictureOf(session, step);
            const QRgb pink = ui::hanoi::fillOf(triptych::hanoi::Colour::Pink, lightTheme()).rgb();
            QRect bounds;
            for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
                const QPoint point(pixel % picture.width(), pixel / picture.width());
                bounds |= picture.pixel(point) == pink ? QRect(point, point) : QRect();
            }
            return bounds;
        };
        const QRect start = disksAt("1 3\n", 0);
        QVERIFY(!start.isEmpty());
        QCOMPARE(disksAt("1 3\n", 1).right(), start.right());
        QVERIFY(disksAt("1 2\n", 1).right() > start.right());
    }

    void timeIsToldInAUnitThatCanBePictured() {
        using ui::hanoi::Durations;
        QCOMPARE(Durations::describe(1), "1 second");
        QCOMPARE(Durations::describe(1023), "17 minutes");
        QCOMPARE(Durations::describe(1'048'575), "12 days");
        QCOMPARE(Durations::describe((StepNumber(1) << 64) - 1), "584,542,046,091 years");
    }
};

TRIPTYCH_TEST(HanoiViewsTest)

} // namespace triptych::tests

#include "hanoi_views_test.moc"
