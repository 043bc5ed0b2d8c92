#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"
#include "tests/ui/random_play.h"
#include "ui/common/programs/listing.h"
#include "ui/document/document.h"
#include "ui/document/opening.h"
#include "ui/puzzles/registry.h"
#include "ui/shell/board/settled_layer.h"

#include <QPainter>
#include <QTest>

#include <algorithm>

namespace triptych::tests {

namespace {

using namespace ui;

const Canvas contractCanvas{{0, 0, 420, 340}, {0, 0, 420, 340}, lightTheme()};

std::vector<StepNumber> someStepsOf(const Narration& narration) {
    const StepNumber length = narration.length();
    std::vector<StepNumber> steps{0, 1, 2, length / 2, length / 2 + 1, length - 1, length};
    for (StepNumber& step : steps) {
        step = std::clamp<StepNumber>(step, 0, length);
    }
    std::ranges::sort(steps);
    steps.erase(std::ranges::unique(steps).begin(), steps.end());
    return steps;
}

QImage frameOf(const ViewPainter& part, SettledLayer& settled, Moment moment) {
    QImage image = settled.imageOf(part, contractCanvas, moment.step, 1);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    part.paintMoving(painter, contractCanvas, moment);
    return image;
}

QImage freshFrameOf(const ViewPainter& part, Moment moment) {
    SettledLayer settled;
    return frameOf(part, settled, moment);
}

/// Edges that are painted over grow a little darker, which no eye sees.
bool looksTheSame(const QImage& one, const QImage& other) {
    int different = 0;
    for (int y = 0; y < one.height(); ++y) {
        const auto* a = reinterpret_cast<const QRgb*>(one.constScanLine(y));
        const auto* b = reinterpret_cast<const QRgb*>(other.constScanLine(y));
        for (int x = 0; x < one.width(); ++x) {
            different += a[x] != b[x] && std::abs(qGray(a[x]) - qGray(b[x])) > 48 ? 1 : 0;
        }
    }
    return different < 60;
}

std::vector<const ViewPainter*> paintersOf(const PuzzleView& view) {
    std::vector<const ViewPainter*> painters{view.painter.get()};
    if (view.figure) {
        painters.push_back(view.figure.get());
    }
    return painters;
}

void actAtRandom(Session& session, Random& random) {
    const auto anywhere = [&random] { return QPointF(random.below(420), random.below(340)); };
    const auto send = [&session](const Pointer& pointer) {
        const auto edit = session.view().input->handlePointer(pointer, contractCanvas, session.moment());
        session.apply(edit.value_or(Edit()));
        return edit.has_value();
    };
    if (random.below(2) == 0) {
        session.apply(session.view().input->handleKey({anyKey(random)}, session.moment()).value_or(Edit()));
    } else if (Pointer pointer{Pointer::Action::Press, anywhere(), Qt::LeftButton}; send(pointer)) {
        pointer.position = random.below(2) == 0 ? anywhere() : pointer.position;
        for (const auto action : {Pointer::Action::Drag, Pointer::Action::Release}) {
            pointer.action = action;
            send(pointer);
        }
    }
    session.waitUntilIdle();
    session.player().advance(60);
}

} // namespace

/// What the shell relies on, for every puzzle that is registered.
class ContractTest : public QObject {
    Q_OBJECT

private slots:
    void aLayerThatIsUpdatedEqualsOnePaintedAfresh() {
        for (const PuzzleKind* kind : puzzleKinds()) {
            for (const Example& example : kind->examples()) {
                if (!example.path.endsWith("/largest.txt") && !example.path.endsWith("/task.txt")) {
                    continue;
                }
                Session session(snapshotOf(*kind, example));
                session.waitUntilIdle();
                const QRect area(0, 0, 420, 520);
                const Canvas canvas{area, area, lightTheme()};
                SettledLayer updated;
                const StepNumber first = session.narration().length() / 3;
                for (StepNumber step = first; step <= std::min(first + 24, session.narration().length());
                     ++step) {
                    QVERIFY2(updated.imageOf(*session.view().painter, canvas, step, 1) ==
                                 SettledLayer().imageOf(*session.view().painter, canvas, step, 1),
                             qPrintable(example.path));
                }
            }
        }
    }

    void everyPuzzleOffersEveryModeAndItsInputsOpen() {
        for (const PuzzleKind* kind : puzzleKinds()) {
            const std::vector<ViewInfo> views = kind->views();
            for (const Mode mode : {Mode::Watch, Mode::Try, Mode::Predict, Mode::Edit, Mode::Review}) {
                QVERIFY(std::ranges::count(views, mode, &ViewInfo::mode) > 0);
            }
            QVERIFY(views.front().mode == Mode::Watch);
            RandomShape shape;
            for (const RandomOption& option : kind->description().randomOptions()) {
                shape.insert(option.id, option.usual);
            }
            QVERIFY(kind->read({kind->description().randomInput(shape, 7, {}).value()}).has_value());
            QVERIFY(kind->read({kind->blankInput()}).has_value());
            for (const Example& example : kind->examples()) {
                QCOMPARE(workFromFile(example.path).value().firstSnapshot().kind->id(), kind->id());
            }
        }
    }

    void everyStepHasItsWords_data() { addRowForEachView(); }
    void everyStepHasItsWords() {
        QFETCH(const QString, puzzle);
        QFETCH(const QString, view);
        for (const Example& example : smallExamples(*puzzleKind(puzzle))) {
            Session session({puzzleKind(puzzle), snapshotOf(*puzzleKind(puzzle), example).state, view});
            session.waitUntilIdle();
            const Narration& narration = session.narration();
            const std::vector<StepNumber> starts = narration.chapterStarts();
            QVERIFY2(std::ranges::adjacent_find(starts, std::greater_equal()) == starts.end(),
                     qPrintable(example.path));
            QVERIFY2(starts.empty() || starts.back() < std::max<StepNumber>(narration.length(), 1),
                     qPrintable(example.path));
            for (const StepNumber step : someStepsOf(narration)) {
                session.player().seek(step);
                QVERIFY2(!session.headline().title.isEmpty(), qPrintable(example.path));
                QVERIFY2(!narration.sentence(step).isEmpty() &&
                             !narration.sentence(step).contains(QRegularExpression("%[0-9n]")),
                         qPrintable(example.path));
            }
        }
    }

    void everyTracedLineIsInAllFourListings_data() { addRowForEachView(); }
    void everyTracedLineIsInAllFourListings() {
        QFETCH(const QString, puzzle);
        QFETCH(const QString, view);
        for (const Example& example : smallExamples(*puzzleKind(puzzle))) {
            Session session({puzzleKind(puzzle), snapshotOf(*puzzleKind(puzzle), example).state, view});
            if (!session.view().code) {
                return;
            }
            session.waitUntilIdle();
            const CodeTrace& code = *session.view().code;
            const StepNumber length = session.narration().length();
            QSet<QString> traced;
            for (StepNumber step = 1; step <= length; step += step < 500 ? 1 : length / 500 + 1) {
                const QStringList lines = code.linesOf(step);
                QVERIFY2(!lines.isEmpty(), qPrintable(example.path));
                traced += QSet<QString>(lines.begin(), lines.end());
            }
            for (const CodeLanguage language : codeLanguages) {
                QSet<QString> missing = traced;
                for (const ListingLine& line : modelExcerpt(puzzle, language, code.excerpt()).lines) {
                    missing -= QSet<QString>(line.markers.begin(), line.markers.end());
                }
                QVERIFY2(missing.isEmpty(),
                         qPrintable(codeLanguageId(language) + ": " + missing.values().join(u' ')));
            }
        }
    }

    void steppingEitherWayShowsWhatSeekingShows_data() { addRowForEachView(); }
    void steppingEitherWayShowsWhatSeekingShows() {
        QFETCH(const QString, puzzle);
        QFETCH(const QString, view);
        Session session({puzzleKind(puzzle),
                         snapshotOf(*puzzleKind(puzzle), puzzleKind(puzzle)->examples().front()).state,
                         view});
        session.waitUntilIdle();
        const std::vector<StepNumber> steps = someStepsOf(session.narration());
        for (const ViewPainter* part : paintersOf(session.view())) {
            SettledLayer cached;
            std::vector<QImage> forwards;
            for (const StepNumber step : steps) {
                forwards.push_back(freshFrameOf(*part, {step}));
                QVERIFY(looksTheSame(frameOf(*part, cached, {step}), forwards.back()));
            }
            for (int index = static_cast<int>(steps.size()) - 1; index >= 0; --index) {
                QCOMPARE(freshFrameOf(*part, {steps[index]}), forwards[index]);
                QVERIFY(looksTheSame(frameOf(*part, cached, {steps[index]}), forwards[index]));
            }
        }
    }

    void anAnswerThatCannotBeReadGetsNoScore() {
        const ScratchFolder folder;
        for (const PuzzleKind* kind : puzzleKinds()) {
            for (const QString& path : {folder.filePath("moved away.out"), folder.path()}) {
                Session session(
                    snapshotOf(*kind, kind->examples().front()).reviewing({.longFilePath = path}));
                session.waitUntilIdle();
                QCOMPARE(session.headline().title, "Not marked");
                QVERIFY(session.headline().detail.contains(QFileInfo(path).fileName()));
            }
        }
    }

    void savingThenOpeningIsTheIdentityAndUndoLeadsBack() {
        Random random(1);
        int editsMade = 0;
        for (int round = 0; round < 24; ++round) {
            const PuzzleKind& kind = *puzzleKinds()[round % puzzleKinds().size()];
            Document document;
            document.open(snapshotOf(kind, anyOf(smallExamples(kind), random)), "open");
            Session& session = document.session();
            session.waitUntilIdle();
            const SavedState first = session.state().saved();
            for (const QString& view : {firstViewOf(kind, Mode::Edit), firstViewOf(kind, Mode::Try),
                                        anyOf(kind.views(), random).id}) {
                session.setView(view);
                for (int act = random.below(view == "edit" ? 4 : 30); act > 0; --act) {
                    actAtRandom(session, random);
                }
            }
            session.waitUntilIdle();
            const SavedWork work = document.work();
            const FileResult<SavedWork> read = readSavedWork(writeSavedWork(work).toStdString(), "work");
            QVERIFY2(read.has_value(), qPrintable(read ? QString() : read.error()));
            Document reopened;
            reopened.openWork(*read, {}, "open");
            reopened.session().waitUntilIdle();
            QCOMPARE(writeSavedWork(reopened.work()), writeSavedWork(work));

            editsMade += document.undoStack().index() - 1;
            document.undoStack().setIndex(1);
            QCOMPARE(session.state().input(), first.input);
            QCOMPARE(session.snapshot().state->saved().attempt, first.attempt);
            document.undoStack().setIndex(document.undoStack().count());
            QCOMPARE(session.state().input(), work.firstSnapshot().state->input());
            QCOMPARE(session.snapshot().state->saved().attempt, work.firstSnapshot().state->saved().attempt);
        }
        QVERIFY(editsMade > 24);
    }
};

TRIPTYCH_TEST(ContractTest)

} // namespace triptych::tests

#include "contract_test.moc"
