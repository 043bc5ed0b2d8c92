#include "core/links/checker.h"
#include "core/links/format.h"
#include "core/links/generator.h"
#include "core/links/solver/replay.h"
#include "tests/support/task_examples.h"
#include "tests/support/test_registry.h"
#include "tests/ui/links/links_session.h"
#include "ui/document/opening.h"
#include "ui/puzzles/links/paint/board_painter.h"
#include "ui/puzzles/links/paint/colour_vision.h"
#include "ui/puzzles/links/paint/palette.h"
#include "ui/puzzles/links/views/hint_display.h"
#include "ui/puzzles/links/views/views.h"

#include <QBitmap>
#include <QJsonArray>
#include <QPainter>
#include <QTest>

#include <sstream>

namespace triptych::tests {

/// The connection grid's views, with no window.
class LinksViewsTest : public QObject {
    Q_OBJECT

    /// The settled layer of step `to`, painted afresh or by way of step `from`.
    static QImage settled(const ui::Session& session, StepNumber to, std::optional<StepNumber> from = {}) {
        QImage image(300, 280, QImage::Format_RGB32);
        image.fill(Qt::white);
        const ui::Canvas canvas{image.rect(), image.rect(), ui::lightTheme()};
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        session.view().painter->paintSettled(painter, canvas, from.value_or(to));
        if (from && !session.view().painter->updateSettled(painter, canvas, *from, to)) {
            return {};
        }
        return image;
    }

private slots:
    void tracesEndInTheSolversCheckedAnswer_data() {
        QTest::addColumn<QString>("name");
        for (const char* name :
             {"task", "five-colours", "greedy", "pruning", "magazine", "loose", "numbered", "walls"}) {
            QTest::newRow(name) << name;
        }
    }

    void tracesEndInTheSolversCheckedAnswer() {
        QFETCH(QString, name);
        const auto session = grid::opened({grid::example(name)}, "watch");
        const links::Puzzle& puzzle = grid::stateOf(*session).puzzle();
        std::istringstream output(session->state().outputPreview().toStdString());
        QCOMPARE(links::Checker(puzzle).review(output).score, 2.0);
        const QImage answer = settled(*session, session->narration().length());
        // The teaching search must agree wherever the board has one solution.
        const bool unique = puzzle.isPlain() && (puzzle.size.rows == 5 || puzzle.size.rows == 7);
        for (const QString& view : unique ? QStringList{"solver", "search"} : QStringList{"solver"}) {
            session->setView(view);
            session->waitUntilIdle();
            QVERIFY2(settled(*session, session->narration().length()) == answer, qPrintable(view));
        }
    }

    void repaintingOnlyWhatChangedGivesTheSamePicture() {
        for (const auto& [name, view] : {std::pair("task", "watch"),
                                         {"contest", "watch"},
                                         {"pruning", "search"},
                                         {"loose", "solver"},
                                         {"walls", "watch"},
                                         {"route-then-fill", "route"},
                                         {"route-then-fill", "fill"},
                                         {"parity", "parity"}}) {
            const auto session = grid::opened({grid::example(name)}, view);
            const StepNumber last = session->narration().length();
            for (const auto& [from, to] : {std::pair(last / 2, last / 2 + 1), {last, last / 3}, {0, last}}) {
                QVERIFY2(settled(*session, to, from) == settled(*session, to), name);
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
        const ui::Headline headline =
            grid::opened({grid::example(QTest::currentDataTag())}, "watch")->state().result();
        QCOMPARE(headline.title, "No full cover exists");
        QVERIFY2(headline.detail.contains(reason), qPrintable(headline.detail));
    }

    void runningOutOfTimeIsNotCalledImpossibleAndTheSearchCanGoOn() {
        const auto session = grid::opened(
            {task::linksInput, {{"links", "2aac2a852aa90028"}, {"outcome", "outOfTime"}}}, "edit");
        QCOMPARE(session->headline().title, "Time ran out");
        QCOMPARE(session->headline().detail,
                 "A full cover may still exist. The best score so far is 1.3125.");
        session->apply(std::get<ui::Button>(session->state().controls().at(0).kind).press());
        session->waitUntilIdle();
        QCOMPARE(session->state().result().title, "Full cover: 2 points");
        QVERIFY(session->state().controls().empty());
    }

    void aFilesClaimsAreProvedAgainBeforeTheyAreMade_data() {
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("digits");
        QTest::addColumn<bool>("provedBest");
        QTest::addColumn<QString>("truth");
        const QString solved = "Full cover: 2 points ";
        QTest::newRow("impossible") << task::linksInput << "2aac2a852aa90028" << false << solved;
        QTest::newRow("impossible and best") << task::linksInput << "2aac2a852aa90028" << true << solved;
        QTest::newRow("not the best") << "2\nA.\n.A\n"
                                      << "0000" << true << "The best possible score is 1.125.";
    }

    void aFilesClaimsAreProvedAgainBeforeTheyAreMade() {
        QFETCH(QString, input);
        QFETCH(QString, digits);
        QFETCH(bool, provedBest);
        QFETCH(QString, truth);
        const ui::SavedState saved{
            input,
            {{"links", digits}, {"outcome", "impossible"}, {"provedBest", provedBest}, {"searches", 1}}};
        const ui::Snapshot read = ui::readSnapshot("links", saved).value();
        QVERIFY(read.state->hasSolution());
        QVERIFY(read.state->saved() == saved);
        QVERIFY(!read.state->result().detail.contains("best possible"));
        QCOMPARE(read.state->result().title == "No full cover exists", input != task::linksInput);
        const ui::Headline result = grid::opened(read)->state().result();
        QVERIFY2((result.title + u' ' + result.detail).endsWith(truth), qPrintable(result.detail));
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
        const auto session = grid::opened(ui::readSnapshot("links", {task::linksInput})->reviewing({answer}));
        QCOMPARE(session->headline().title, title);
        QCOMPARE(session->narration().length(), steps);
        QVERIFY2(session->narration().sentence(steps).contains(lastWords),
                 qPrintable(session->narration().sentence(steps)));
    }

    void anAttemptAndASolutionSurviveSaving() {
        const QJsonObject attempt{{"strokes", QJsonArray{"2 1 RR", "1 1 RDD", "1 2", "4 4 L"}}};
        const ui::SavedState saved =
            grid::opened({.input = task::linksInput, .attempt = attempt}, "try")->state().saved();
        QCOMPARE(saved.attempt, attempt);
        QVERIFY(grid::opened(saved, "try")->state().saved() == saved);
    }

    void whatDoesNotFitThePuzzleIsRefused() {
        for (const char* stroke :
             {"", "1 2 R", "1 1 D", "1 1 RX", "1 1 RRRR", "-2147483648 1", "1 1 R R", "cross", "cross 9 9 R",
              "cross 1 1", "fragment 1 2 U", "half 1 2 R", "pen 1 1 R"}) {
            const QJsonObject attempt{{"strokes", QJsonArray{stroke}}};
            QVERIFY2(!ui::readSnapshot("links", {.input = task::linksInput, .attempt = attempt}), stroke);
        }
        for (const char* digits : {"2aac", "2aac2a852aa90028", "2aac2a8546a9392z", "ffffffffffffffff"}) {
            const QJsonObject solution{{"links", digits}, {"outcome", "solved"}};
            QVERIFY2(!ui::readSnapshot("links", {.input = task::linksInput, .solution = solution}), digits);
        }
    }

    void theNamedColoursAreWhatTheySayAndNoTwoPairsShareOne() {
        const ui::Theme theme = ui::lightTheme();
        const auto hueOf = [&](const char* label) {
            return ui::links::Palette::colourOfLabel(label, theme).hue();
        };
        for (const auto& [label, hue] : {std::pair("R", 0), {"O", 30}, {"Y", 55}, {"G", 150}, {"B", 225}}) {
            QVERIFY2(std::abs(hueOf(label) - hue) < 12, label);
        }
        QSet<QRgb> colours;
        for (int number = 1; number <= 300; ++number) {
            colours += ui::links::Palette::colourOfLabel(QString::number(number), theme).rgb();
        }
        QCOMPARE(colours.size(), 300);
    }

    void pathsThatTouchNeverLookAlike() {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const auto [puzzle, paths, unique, grade] =
                links::generate({{16, 16}, seed, links::Style::Loose, 4 + 2 * static_cast<int>(seed)});
            const links::Timeline cover(puzzle,
                                        links::scoreAnswer(puzzle, links::answerFrom(puzzle.size, paths)));
            ui::links::Palette palette({puzzle, {}});
            palette.separateNeighbours(cover.finalState());
            for (int index = 0; index < puzzle.size.area(); ++index) {
                const Cell cell = puzzle.size.cellAt(index);
                const int pair = *cover.finalState().pairAt(cell);
                for (const auto& [side, theme] : {std::pair(links::Right, ui::lightTheme()),
                                                  {links::Down, ui::lightTheme()},
                                                  {links::Right, ui::darkTheme()},
                                                  {links::Down, ui::darkTheme()}}) {
                    const int other = cover.finalState().pairAt(neighbour(cell, side)).value_or(pair);
                    const double distance =
                        ui::links::distanceBetween(ui::links::appearanceOf(palette.colourOf(pair, theme)),
                                                   ui::links::appearanceOf(palette.colourOf(other, theme)));
                    QVERIFY2(other == pair || distance >= ui::links::leastColourDistance,
                             qPrintable(palette.labelOf(pair) + palette.labelOf(other)));
                }
            }
        }
    }

    void theFirstLevelsAreSolvedByPressingHint() {
        const ui::PuzzleKind& kind = *ui::readSnapshot("links", {task::linksInput})->kind;
        for (int level = 0; level < 10; level += 3) {
            const auto session = grid::opened({kind.levelInput(level, {})}, "try");
            for (int press = 0; press < 500 && session->narration().finish() != ui::Finish::Best; ++press) {
                session->apply(std::get<ui::Button>(session->controls().front().kind).press());
                session->waitUntilIdle();
                session->apply({.seekTo = ui::lastStep});
            }
            QCOMPARE(session->headline().title, "Full cover: 2 points");
        }
    }

    void aSuspectedMarkIsNotCalledAMistake() {
        const links::Puzzle puzzle = *links::readPuzzle(task::linksInput);
        const links::Link edge{{0, 1}, {1, 1}};
        ui::links::HintDisplay hint(
            {.kind = links::ReasonedHint::Kind::Mistake,
             .blame = links::Blame{.edge = edge, .certainty = links::Blame::Certainty::Suspected}},
            {puzzle, {}}, links::Drawing(puzzle));
        QVERIFY(hint.announcement().text.startsWith("This drawing may not be possible to finish."));
        hint.showReason();
        QVERIFY(hint.announcement().text.contains("step 1, but could not prove"));
    }

    void theSecondPressOfHintSearchesOnFromASuspicion() {
        const QString input =
            QString::fromStdString(links::writePuzzle(links::generate({{15, 15}, 3}).puzzle));
        ui::SavedState saved = grid::opened({input}, "watch")->state().saved();
        const auto pressHint = [](ui::Session& session) {
            session.apply(std::get<ui::Button>(session.controls().front().kind).press());
            const bool searched = session.isBusy();
            session.waitUntilIdle();
            return searched;
        };
        // The brief search is bounded by work and not by time, so the same link is suspected on every
        // machine.
        for (int index = 0; index < 15 * 14; ++index) {
            const QString link = QStringLiteral("fragment %1 %2 R").arg(index % 15 + 1).arg(index / 15 + 1);
            saved.attempt = {{"strokes", QJsonArray{link}}};
            const auto snapshot = ui::readSnapshot("links", saved, "try");
            if (!snapshot) {
                continue;
            }
            const auto session = grid::opened(*snapshot);
            session->apply({.seekTo = ui::lastStep});
            QVERIFY(pressHint(*session));
            if (session->sentence().text.contains("may not be possible")) {
                QVERIFY(pressHint(*session));
                QVERIFY(
                    session->sentence().text.contains(QRegularExpression("again (for the move|to go back)")));
                QVERIFY(!pressHint(*session));
                QVERIFY(session->narration().length() > 1);
                return;
            }
        }
        QFAIL("No link was only suspected.");
    }

    void enlargedEndsKeepClearOfTheCoordinates() {
        for (const int side : {50, 100, 160}) {
            // Neighbours on the top edge and on the left one, which are also pushed apart.
            QStringList rows(side, QString(side, u'.'));
            rows[0][19] = rows[1][19] = u'A';
            rows[19][0] = rows[19][1] = u'B';
            const auto state =
                ui::readSnapshot("links", {QString::number(side) + u'\n' + rows.join(u'\n')})->state;
            const ui::PuzzleView view = ui::links::makeReadingView();
            QVERIFY(!view.model->setState(state));
            const ui::Canvas canvas{{0, 0, 640, 560}, {0, 0, 640, 560}, ui::lightTheme()};
            const auto paintedBy = [](const std::function<void(QPainter&)>& paint) {
                QImage image(640, 560, QImage::Format_ARGB32);
                image.fill(Qt::transparent);
                QPainter painter(&image);
                paint(painter);
                return QRegion(QBitmap::fromImage(image.createAlphaMask()));
            };
            const QRect board = ui::links::layoutOf({side, side}, canvas).bounds().toAlignedRect();
            const QRegion numbers =
                paintedBy([&](QPainter& painter) { view.painter->paintSettled(painter, canvas, 0); }) -
                board.adjusted(-2, -2, 3, 3);
            const QRegion ends =
                paintedBy([&](QPainter& painter) { view.painter->paintMoving(painter, canvas, {}); });
            QVERIFY(!numbers.isEmpty() && ends.boundingRect().top() < board.top());
            QVERIFY(!numbers.intersects(ends.boundingRect().adjusted(-2, -2, 0, 0)));
        }
    }

    void theLessonShowsWhatItsCaptionsClaim() {
        const auto work = ui::workFromFile(":/lessons/links.triptych");
        QVERIFY(work);
        const auto scene = [&](int index) { return grid::opened(work->lesson.at(index).snapshot); };

        const auto greedy = scene(5);
        QCOMPARE(greedy->headlineAt(greedy->narration().length()).title, "Cut off: Y");

        const links::Puzzle puzzle = grid::stateOf(*scene(8)).puzzle();
        const auto nodes = [&](links::PruningRules rules) {
            return links::Backtracking(puzzle, rules, {100'000, 0}).nodes();
        };
        QVERIFY(nodes({false, false, false}) > 30 * nodes({}));

        QCOMPARE(grid::stateOf(*scene(4)).solution->found.proof->kind, links::ProofKind::Parity);
    }
};

TRIPTYCH_TEST(LinksViewsTest)

} // namespace triptych::tests

#include "links_views_test.moc"
