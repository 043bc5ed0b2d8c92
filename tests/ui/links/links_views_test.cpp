#include "core/links/checker.h"
#include "core/links/solver/replay.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"
#include "ui/document/opening.h"
#include "ui/document/scene_check.h"
#include "ui/document/session.h"
#include "ui/puzzles/links/workbench.h"

#include <QFile>
#include <QJsonArray>
#include <QPainter>
#include <QTest>

#include <sstream>

namespace triptych::tests {

/// The connection grid's views, with no window.
class LinksViewsTest : public QObject {
    Q_OBJECT

    static QString example(const QString& name) {
        QFile file(":/examples/links/" + name + ".txt");
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    static std::unique_ptr<ui::Session> opened(const ui::Scene& scene) {
        auto session = std::make_unique<ui::Session>(scene);
        session->waitUntilIdle();
        return session;
    }

    static ui::links::LinksWorkbench& benchOf(const ui::Session& session) {
        return dynamic_cast<ui::links::LinksWorkbench&>(session.workbench());
    }

    /// The settled layer of step `to`, painted afresh or by way of step `from`.
    static QImage settled(const ui::Stage& stage, StepNumber to, std::optional<StepNumber> from = {}) {
        QImage image(300, 280, QImage::Format_RGB32);
        image.fill(Qt::white);
        const ui::Canvas canvas{image.rect(), image.rect(), ui::lightTheme()};
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        stage.paintSettled(painter, canvas, from.value_or(to));
        if (from && !stage.updateSettled(painter, canvas, *from, to)) {
            return {};
        }
        return image;
    }

private slots:
    void tracesEndInTheSolversCheckedAnswer_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"task", "five-colours", "greedy", "pruning", "magazine", "loose", "numbered"}) {
            QTest::newRow(name) << name;
        }
    }

    void tracesEndInTheSolversCheckedAnswer() {
        QFETCH(QString, name);
        const auto session = opened({"links", example(name), "watch"});
        const links::Puzzle& puzzle = benchOf(*session).puzzle();
        std::istringstream output(session->workbench().outputPreview().toStdString());
        QCOMPARE(links::Checker(puzzle).review(output).score, 2.0);
        const QImage answer = settled(session->stage(), session->stage().length());
        // The teaching search must agree wherever the board has one solution.
        const bool unique = puzzle.size.rows == 5 || puzzle.size.rows == 7;
        for (const QString& view : unique ? QStringList{"solver", "search"} : QStringList{"solver"}) {
            session->setView(view);
            session->waitUntilIdle();
            QVERIFY2(settled(session->stage(), session->stage().length()) == answer, qPrintable(view));
        }
    }

    void repaintingOnlyWhatChangedGivesTheSamePicture() {
        for (const auto& [name, view] : {std::pair("task", "watch"),
                                         {"contest", "watch"},
                                         {"pruning", "search"},
                                         {"loose", "solver"},
                                         {"parity", "parity"}}) {
            const auto session = opened({"links", example(name), view});
            const ui::Stage& stage = session->stage();
            const StepNumber last = stage.length();
            for (const auto& [from, to] : {std::pair(last / 2, last / 2 + 1), {last, last / 3}, {0, last}}) {
                QVERIFY2(settled(stage, to, from) == settled(stage, to), name);
            }
        }
    }

    void aBoardWithNoFullCoverSaysWhy_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("parity") << "chessboard";
        QTest::newRow("crossing") << "cross";
        QTest::newRow("walled-in") << "row 1, column 1";
    }

    void aBoardWithNoFullCoverSaysWhy() {
        QFETCH(QString, reason);
        const ui::Headline headline = opened({"links", example(QTest::currentDataTag())})->headline();
        QCOMPARE(headline.title, "No full cover exists");
        QVERIFY2(headline.detail.contains(reason), qPrintable(headline.detail));
    }

    void runningOutOfTimeIsNotCalledImpossibleAndTheSearchCanGoOn() {
        const auto session = opened({.puzzle = "links",
                                     .input = task::linksInput,
                                     .solution = {{"links", "2aac2a852aa90028"}, {"outcome", "outOfTime"}}});
        QCOMPARE(session->headline().title, "Time ran out");
        QCOMPARE(session->headline().detail,
                 "A full cover may still exist. The best score so far is 1.3125.");
        std::get<ui::Button>(session->workbench().controls().at(0).kind).press();
        session->waitUntilIdle();
        QCOMPARE(session->headline().title, "Full cover: 2 points");
        QVERIFY(session->workbench().controls().empty());
    }

    void aReviewStopsAtTheFirstFault_data() {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("title");
        QTest::addColumn<int>("steps");
        QTest::addColumn<QString>("lastWords");
        QTest::newRow("full") << QByteArray(task::linksFull) << "Score 2 of 2" << 14 << "2 points";
        QTest::newRow("partial") << QByteArray(task::linksPartial) << "Score 1.3125 of 2" << 12
                                 << "14/16 cells";
        QTest::newRow("one-sided link") << QByteArray("2 10 10 12\n2 10 8 4\n4 6 10 9\n3 9 2 8\n")
                                        << "Score 0 of 2" << 4 << "does not link back";
        QTest::newRow("unreadable") << QByteArray("2 10 ten") << "Score 0 of 2" << 1 << "Line 1";
    }

    void aReviewStopsAtTheFirstFault() {
        QFETCH(QByteArray, answer);
        QFETCH(QString, title);
        QFETCH(int, steps);
        QFETCH(QString, lastWords);
        const auto session =
            opened({.puzzle = "links", .input = task::linksInput, .view = "review", .answer = {answer}});
        QCOMPARE(session->headline().title, title);
        QCOMPARE(session->stage().length(), steps);
        QVERIFY2(session->stage().sentence(steps).contains(lastWords),
                 qPrintable(session->stage().sentence(steps)));
    }

    void anAttemptAndASolutionSurviveSaving() {
        const QJsonObject attempt{{"strokes", QJsonArray{"2 1 RR", "1 1 RDD", "1 2", "4 4 L"}}};
        const ui::Scene saved =
            opened({.puzzle = "links", .input = task::linksInput, .view = "try", .attempt = attempt})
                ->scene();
        QCOMPARE(saved.attempt, attempt);
        QVERIFY(opened(saved)->scene() == saved);
    }

    void whatDoesNotFitThePuzzleIsRefused() {
        for (const char* stroke : {"", "1 2 R", "1 1 D", "1 1 RX", "1 1 RRRR", "-2147483648 1", "1 1 R R"}) {
            const QJsonObject attempt{{"strokes", QJsonArray{stroke}}};
            QVERIFY2(ui::faultIn({.puzzle = "links", .input = task::linksInput, .attempt = attempt}), stroke);
        }
        for (const char* digits : {"2aac", "2aac2a852aa90028", "2aac2a8546a9392z", "ffffffffffffffff"}) {
            const QJsonObject solution{{"links", digits}, {"outcome", "solved"}};
            QVERIFY2(ui::faultIn({.puzzle = "links", .input = task::linksInput, .solution = solution}),
                     digits);
        }
    }

    void theNamedColoursAreWhatTheySayAndNoTwoPairsShareOne() {
        const ui::Theme theme = ui::lightTheme();
        const auto hueOf = [&](const char* label) {
            return ui::links::Palette::colourOfLabel(label, theme).hue();
        };
        for (const auto& [label, hue] : {std::pair("R", 0), {"O", 30}, {"Y", 55}, {"G", 130}, {"B", 225}}) {
            QVERIFY2(std::abs(hueOf(label) - hue) < 12, label);
        }
        QSet<QRgb> colours;
        for (int number = 1; number <= 300; ++number) {
            colours += ui::links::Palette::colourOfLabel(QString::number(number), theme).rgb();
        }
        QCOMPARE(colours.size(), 300);
    }

    void theLessonShowsWhatItsCaptionsClaim() {
        const auto work = ui::workFromFile(":/lessons/links.triptych");
        QVERIFY(work);
        const auto scene = [&](int index) { return opened(work->lesson.at(index).scene); };

        const auto greedy = scene(3);
        QCOMPARE(greedy->stage().headline(greedy->stage().length())->title, "Cut off: Y");

        const links::Puzzle puzzle = benchOf(*scene(6)).puzzle();
        const auto nodes = [&](links::PruningRules rules) {
            return links::Backtracking(puzzle, rules, {100'000, 0}).nodes();
        };
        QVERIFY(nodes({false, false, false}) > 30 * nodes({}));

        QCOMPARE(benchOf(*scene(8)).solution()->proof->kind, links::ProofKind::Parity);

        const links::Solution routed = *benchOf(*scene(9)).solution();
        QCOMPARE(routed.method, links::Method::RouteAndFill);
        bool contested = false;
        for (int step = 0; step < routed.replay->length(); ++step) {
            contested = contested || !routed.replay->stateAt(step).contested.empty();
        }
        QVERIFY(contested);
    }
};

TRIPTYCH_TEST(LinksViewsTest)

} // namespace triptych::tests

#include "links_views_test.moc"
