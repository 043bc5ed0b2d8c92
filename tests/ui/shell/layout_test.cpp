#include "tests/support/test_registry.h"
#include "tests/ui/shell/painted_text.h"
#include "tests/ui/window_driver.h"
#include "ui/common/wording/language.h"
#include "ui/puzzles/registry.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QMenuBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTest>
#include <QTextBrowser>

namespace triptych::tests {

class LayoutTest : public QObject {
    Q_OBJECT

    using Places = QMap<QString, QRect>;

    static constexpr std::array languages{ui::Language::English, ui::Language::Vietnamese};

    static void presentOnProjector(WindowDriver& driver) {
        driver.trigger("present");
        driver.window().setWindowState(Qt::WindowNoState);
        driver.window().resize(1024, 768);
        driver.settle();
    }

    static std::array<StepNumber, 3> someSteps(WindowDriver& driver) {
        const StepNumber length = driver.session().player().length();
        return {0, length / 2, length};
    }

    static void seek(WindowDriver& driver, StepNumber step) {
        driver.session().player().seek(step);
        driver.settle();
    }

    /// Of the tabs, the picker and the transport's buttons that are on show.
    static Places fixedPlaces(WindowDriver& driver) {
        Places places;
        const auto note = [&](const QString& name, const QWidget& widget, const QRect& part) {
            if (widget.isVisible()) {
                places.insert(name, part.translated(widget.mapTo(&driver.window(), QPoint())));
            }
        };
        for (const QString name : {"puzzles", "modes", "panelTabs"}) {
            const auto& bar = driver.find<QTabBar>(name);
            for (int tab = 0; tab < bar.count(); ++tab) {
                if (bar.isTabVisible(tab)) {
                    note(name + QString::number(tab), bar, bar.tabRect(tab));
                }
            }
        }
        for (const QString name :
             {"viewPicker", "firstButton", "playButton", "lastButton", "speed", "loopButton"}) {
            note(name, driver.find(name), driver.find(name).rect());
        }
        return places;
    }

    static void checkAgainst(Places& known, const Places& now, const QString& where) {
        for (auto place = now.begin(); place != now.end(); ++place) {
            QVERIFY2(known.value(place.key(), *place) == *place,
                     qPrintable(place.key() + " moved in " + where));
            known.insert(place.key(), *place);
        }
    }

private slots:
    void cleanup() {
        QSettings().clear();
        ui::setLanguage(ui::Language::English);
    }

    void tabsPickersAndButtonsKeepTheirPlaces_data() {
        QTest::addColumn<bool>("presenting");
        QTest::newRow("in a window") << false;
        QTest::newRow("presenting") << true;
    }
    void tabsPickersAndButtonsKeepTheirPlaces() {
        QFETCH(const bool, presenting);
        WindowDriver driver;
        if (presenting) {
            presentOnProjector(driver);
        }
        Places known;
        for (const ui::Language language : languages) {
            ui::setLanguage(language);
            for (const ui::PuzzleKind* kind : ui::puzzleKinds()) {
                driver.document().show(kind->id());
                for (const ui::ViewInfo& view : kind->views()) {
                    driver.session().setView(view.id);
                    driver.settle();
                    QVERIFY(!presenting || driver.find("viewPicker").isVisible());
                    for (const StepNumber step : someSteps(driver)) {
                        seek(driver, step);
                        checkAgainst(known, fixedPlaces(driver), kind->id() + '/' + view.id);
                    }
                }
            }
        }
        QVERIFY(known.contains("viewPicker") && known.contains("playButton"));
        QCOMPARE(known.contains("panelTabs0") && known.contains("modes0"), !presenting);
    }

    void noPresentedTextIsUnderTheFloor_data() { addRowForEachView(); }

    void noPresentedTextIsUnderTheFloor() {
        QFETCH(const QString, puzzle);
        QFETCH(const QString, view);
        constexpr double floor = 18;
        WindowDriver driver;
        driver.document().show(puzzle);
        driver.session().setView(view);
        presentOnProjector(driver);
        QStringList tooSmall;
        for (const ui::Language language : {ui::Language::English, ui::Language::Vietnamese}) {
            ui::setLanguage(language);
            for (const int half : {0, 1, 2}) {
                seek(driver, driver.session().player().length() * half / 2);
                const QList<PaintedText> texts = textOnShow(driver);
                QVERIFY(texts.size() > 3);
                for (const PaintedText& each : texts) {
                    if (std::round(each.size) < floor && !each.text.trimmed().isEmpty()) {
                        tooSmall += QStringLiteral("%1 (%2 px)").arg(each.text).arg(each.size);
                    }
                }
            }
        }
        tooSmall.removeDuplicates();
        QVERIFY2(tooSmall.isEmpty(), qPrintable(tooSmall.join("; ")));
    }

    void aHugeStepNumberIsWholeBesideThePicker() {
        WindowDriver driver;
        presentOnProjector(driver);
        driver.open("hanoi", "1 3\n" + QString(64, u't'));
        const QWidget& field = driver.find("stepField");
        QCOMPARE(field.visibleRegion().boundingRect(), field.rect());
        for (const StepNumber step :
             {StepNumber(888'888), StepNumber(888'888'888'888), driver.session().player().length()}) {
            seek(driver, step);
            QVERIFY(field.fontMetrics().horizontalAdvance(field.property("text").toString()) < field.width());
        }
        QVERIFY(driver.find("scrubber").width() > 900);
    }

    void theFieldsOfAFormShareALeftEdge() {
        WindowDriver driver;
        ui::setLanguage(ui::Language::Vietnamese);
        presentOnProjector(driver);
        driver.open("hanoi", "1 3\nhxn\n", "edit");
        QList<int> edges;
        for (const QWidget* field : driver.find("sidePanel").findChildren<QWidget*>()) {
            if (field->isVisible() && (field->inherits("QComboBox") || field->inherits("QSpinBox"))) {
                edges += field->mapTo(&driver.window(), QPoint()).x();
            }
        }
        QVERIFY(edges.size() > 2);
        QCOMPARE(edges, QList<int>(edges.size(), edges.first()));
    }

    void aMessageOrALessonMovesNoTab() {
        WindowDriver driver;
        Places known = fixedPlaces(driver);
        QGuiApplication::clipboard()->setText("no puzzle");
        driver.trigger("paste");
        QVERIFY(driver.find("banner").isVisible());
        checkAgainst(known, fixedPlaces(driver), "a window with a message");
        driver.trigger("addScene");
        driver.type("A caption");
        QCOMPARE(driver.text("caption"), "A caption");
        checkAgainst(known, fixedPlaces(driver), "a lesson");
    }

    void aSceneThatIsBeingEditedHasRoom() {
        WindowDriver driver;
        ui::setLanguage(ui::Language::Vietnamese);
        driver.open("hanoi", "1 3\nhxn\n", "recursion");
        driver.trigger("addScene");
        const QWidget& area = driver.find("figureDivider");
        QVERIFY(area.width() >= 490);
        QVERIFY(area.height() * 4 >= driver.find("panelDivider").height() * 3);
    }

    void everyWhyViewSaysWhatItCosts() {
        WindowDriver driver;
        for (const ui::PuzzleKind* kind : ui::puzzleKinds()) {
            driver.document().show(kind->id());
            for (const ui::ViewInfo& view : ui::viewsOf(*kind, ui::Activity::Why)) {
                driver.session().setView(view.id);
                driver.settle();
                const QString shown = driver.text("whyCost") + driver.text("instructions");
                QVERIFY2(shown.contains(view.cost), qPrintable(view.id));
            }
        }
    }

    void theToolsOfEditFitThePanel() {
        WindowDriver driver;
        for (const ui::PuzzleKind* kind : ui::puzzleKinds()) {
            driver.document().show(kind->id());
            driver.trigger("mode-3");
            QCOMPARE(driver.find<QScrollArea>("sidePanel").verticalScrollBar()->maximum(), 0);
            driver.trigger("showText");
            QVERIFY(driver.find("output").isVisible());
            driver.trigger("showSteps");
        }
    }

    void tabsAreWholeAtEveryTextSize() {
        WindowDriver driver;
        ui::setLanguage(ui::Language::Vietnamese);
        driver.trigger("addScene");
        driver.session().setView("review");
        for (int notch = 0; notch <= 6; ++notch) {
            driver.settle();
            QCOMPARE(driver.window().size(), QSize(1024, 768));
            for (const QTabBar* bar : driver.window().findChildren<QTabBar*>()) {
                for (int tab = 0; tab < bar->count(); ++tab) {
                    QVERIFY(bar->visibleRegion().boundingRect().contains(bar->tabRect(tab)));
                    QVERIFY(bar->tabRect(tab).width() >
                            bar->fontMetrics().horizontalAdvance(bar->tabText(tab)));
                }
            }
            driver.trigger("largerText");
        }
    }

    void theBoardTakesFourFifthsInWatchAndTry() {
        WindowDriver driver;
        for (const bool presenting : {false, true}) {
            if (presenting) {
                presentOnProjector(driver);
            }
            for (const ui::PuzzleKind* kind : ui::puzzleKinds()) {
                driver.document().show(kind->id());
                for (const QString mode : {"mode-0", "mode-1"}) {
                    driver.trigger(mode);
                    QVERIFY(driver.find("board").height() * 5 >= driver.find("workspace").height() * 4);
                }
            }
        }
    }

    void aDraggedDividerIsRememberedUntilADoubleClick() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhhh\n", "graph");
        const auto& divider = driver.find<QSplitter>("figureDivider");
        const QList<int> usual = divider.sizes();
        QWidget* handle = divider.handle(1);
        QTest::mousePress(handle, Qt::LeftButton, {}, {4, 4});
        QTest::mouseMove(handle, {44, 44});
        QTest::mouseRelease(handle, Qt::LeftButton, {}, {4, 4});
        const QList<int> dragged = divider.sizes();
        QCOMPARE(dragged.first(), usual.first() + 40);
        driver.trigger("mode-0");
        driver.trigger("showWhy");
        QCOMPARE(divider.sizes(), dragged);
        QTest::mouseDClick(handle, Qt::LeftButton, {}, {4, 4});
        QCOMPARE(divider.sizes(), usual);
    }

    void thePickerReachesEveryViewWhilePresenting() {
        WindowDriver driver;
        presentOnProjector(driver);
        auto& picker = driver.find<QComboBox>("viewPicker");
        QSet<QString> reached{driver.session().viewId()};
        for (int press = 0; press < picker.count(); ++press) {
            QTest::keyClick(&picker, Qt::Key_Down);
            driver.settle();
            reached.insert(driver.session().viewId());
        }
        for (const ui::ViewInfo& view : driver.session().kind().views()) {
            QCOMPARE(reached.contains(view.id), view.mode != ui::Mode::Review);
        }
    }

    void theRulesPageHoldsTheWholeStatement() {
        WindowDriver driver;
        for (const ui::PuzzleKind* kind : ui::puzzleKinds()) {
            driver.document().show(kind->id());
            driver.trigger("showRules");
            const QString page = driver.find<QTextBrowser>("rules").toPlainText().simplified();
            const ui::Statement task = kind->statement();
            for (const QString& part :
                 task.rules + QStringList{task.input, task.output, task.limits, task.exampleInput,
                                          task.exampleOutput, task.explanation, task.scoring}) {
                QVERIFY2(page.contains(part.simplified()), qPrintable(part));
            }
        }
    }

    void theArrowsMoveAlongTheMenuBar() {
        WindowDriver driver;
        QMenuBar& bar = *driver.window().menuBar();
        bar.setFocus();
        bar.setActiveAction(bar.actions().first());
        QTest::keyClick(&bar, Qt::Key_Right);
        driver.settle();
        QCOMPARE(bar.activeAction(), bar.actions().at(1));
        QVERIFY(driver.step() == 0);
    }

    void menusHideWhatDoesNotApply() {
        WindowDriver driver;
        const auto offers = [&driver](const QString& action) {
            return driver.find<QAction>(action).isVisible();
        };
        QVERIFY(offers("takeOver") && offers("loop") && !offers("nextLine") && !offers("closeLesson"));
        driver.trigger("mode-1");
        QVERIFY(!offers("takeOver") && !offers("loop"));
        QVERIFY(!driver.find("speed").isVisible() && !driver.find("steps").isVisible());
    }
};

TRIPTYCH_TEST(LayoutTest)

} // namespace triptych::tests

#include "layout_test.moc"
