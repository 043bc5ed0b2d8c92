#include "tests/support/scratch_folder.h"
#include "tests/support/test_registry.h"
#include "tests/ui/window_driver.h"
#include "ui/document/lesson_editing.h"
#include "ui/document/lesson_giving.h"
#include "ui/document/opening.h"
#include "ui/puzzles/registry.h"
#include "ui/shell/lesson/ink_layer.h"
#include "ui/shell/lesson/scene_pictures.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTest>
#include <QTimer>

namespace triptych::tests {

class LessonTest : public QObject {
    Q_OBJECT

    static QString namesIn(WindowDriver& driver) {
        QStringList names;
        std::ranges::transform(driver.document().lesson(), std::back_inserter(names), &ui::LessonScene::name);
        return names.join(", ");
    }

    static void addTwoScenes(WindowDriver& driver) {
        driver.key(Qt::Key_L, Qt::ControlModifier);
        driver.type("<b>one</b>");
        driver.trigger("show-hanoi");
        driver.trigger("addScene");
        driver.type("two");
    }

private slots:
    void aSceneKeepsItsPictureThroughEdits() {
        WindowDriver driver;
        for (const QString disks : {"h", "hh", "hhh"}) {
            driver.open("hanoi", "1 3\n" + disks);
            driver.trigger("addScene");
        }
        const auto& pictures = *driver.window().findChild<ui::ScenePictures*>();
        const auto keys = [&] {
            return QList{pictures.at(0).cacheKey(), pictures.at(1).cacheKey(), pictures.at(2).cacheKey()};
        };
        QTRY_VERIFY(!keys().contains(0));
        const QList<qint64> before = keys();
        driver.type("A caption");
        QCOMPARE(keys(), before);
        driver.trigger("sceneEarlier");
        QCOMPARE(keys(), QList({before[0], before[2], before[1]}));
        driver.trigger("removeScene");
        QCOMPARE(keys(), QList<qint64>({before[0], before[1], 0}));
    }

    void cleanup() { ui::setLanguage(ui::Language::English); }

    void eachLessonIsGivenWithPageDownAlone_data() {
        QTest::addColumn<QString>("puzzle");
        for (const ui::PuzzleKind* kind : ui::puzzleKinds()) {
            QTest::newRow(qPrintable(kind->id())) << kind->id();
        }
    }

    void eachLessonIsGivenWithPageDownAlone() {
        QFETCH(const QString, puzzle);
        ui::setLanguage(ui::Language::Vietnamese);
        WindowDriver driver;
        driver.trigger("lesson-" + puzzle);
        driver.key(Qt::Key_F11);
        const ui::Lesson lesson = driver.document().lesson();
        int minutes = 0;
        for (int place = 0; place < std::ssize(lesson); ++place) {
            const ui::LessonScene& scene = lesson[place];
            QCOMPARE(driver.document().lessonPlace(), place);
            QCOMPARE(driver.text("caption"), scene.caption.texts.value("vi"));
            QCOMPARE(driver.find("card").isVisible(), scene.isCard());
            QVERIFY(scene.title.texts.size() == 2 && scene.notes.texts.size() == 2);
            QVERIFY(!scene.code || !scene.code->asOwnText(ui::CodeLanguage::Pascal).litLines.isEmpty());
            minutes += scene.notes.text().section(u' ', 0, 0).toInt();
            for (int press = 0; press < 20 && driver.document().lessonPlace() == place; ++press) {
                driver.key(Qt::Key_PageDown);
                driver.document().player().advance(1000);
            }
        }
        QCOMPARE(minutes, 45);
    }

    void scenesAreAddedDraggedDuplicatedDeletedAndUndone() {
        WindowDriver driver;
        addTwoScenes(driver);
        const auto& strip = driver.find<QListWidget>("scenes");
        QTest::mousePress(strip.viewport(), Qt::LeftButton, {}, strip.visualItemRect(strip.item(0)).center());
        QTest::mouseMove(strip.viewport(), strip.visualItemRect(strip.item(1)).center());
        QTest::mouseRelease(strip.viewport(), Qt::LeftButton);
        QCOMPARE(namesIn(driver), "two, <b>one</b>");
        QCOMPARE(driver.find<QLabel>("caption").textFormat(), Qt::PlainText);
        driver.trigger("duplicateScene");
        driver.trigger("addTextScene");
        driver.type("end");
        driver.document().showLessonScene(0);
        driver.trigger("removeScene");
        QCOMPARE(namesIn(driver), "<b>one</b>, <b>one</b>, end");
        QCOMPARE(driver.session().kind().id(), "knights");
        driver.trigger("undo");
        QCOMPARE(namesIn(driver), "two, <b>one</b>, <b>one</b>, end");
    }

    void aCorrectionIsNeverDroppedInSilence() {
        const ScratchFolder folder;
        const QString path = folder.filePath("a.triptych");
        WindowDriver driver;
        addTwoScenes(driver);
        QVERIFY(!driver.find("updateSceneButton").isVisible());
        QVERIFY(driver.document().typeInput("1 2\nxx\n"));
        driver.settle();
        QVERIFY(driver.find("updateSceneButton").isVisible());
        QVERIFY(driver.document().save(path));
        driver.settle();
        driver.press("updateAndSave");
        QCOMPARE(ui::workFromFile(path)->lesson.at(1).snapshot.state->input(), "1 2\nxx\n");

        driver.document().showLessonScene(0);
        driver.session().apply({.view = "search", .seekTo = 3});
        driver.document().showLessonScene(1);
        driver.settle();
        driver.press("keepSceneChange");
        const ui::LessonScene& kept = driver.document().lesson().at(0);
        QVERIFY(kept.snapshot.view == "search" && kept.snapshot.step == 3 &&
                kept.caption.text() == "<b>one</b>");
        QVERIFY(ui::changeToScene(driver.document()) == ui::SceneChange::None);
    }

    void aChangeOutlivesAPresentationButNotItsLesson() {
        WindowDriver driver;
        addTwoScenes(driver);
        driver.session().setView("recursion");
        driver.trigger("startLesson");
        QVERIFY(!driver.find("sceneChangeBanner").isVisible());
        driver.trigger("present");
        QVERIFY(driver.find("keepSceneChange").isVisible() && !driver.find("notesEditor").isVisible());
        driver.document().openWork(*ui::workFromFile(":/lessons/links.triptych"), {}, {});
        QVERIFY(!driver.find("sceneChangeBanner").isVisible());
    }

    void closingAsksAboutAChangedScene() {
        WindowDriver driver;
        driver.trigger("lesson-hanoi");
        driver.document().showLessonScene(1);
        driver.session().setView("recursion");
        QTimer::singleShot(0, [] { QApplication::activeModalWidget()->close(); });
        QVERIFY(!driver.window().close());
    }

    void updatingAQuestionKeepsItOneQuestion() {
        WindowDriver driver;
        driver.open("hanoi", "1 3 hnt", "next-move");
        driver.trigger("addScene");
        driver.session().player().seek(7);
        driver.trigger("updateScene");
        QVERIFY(driver.document().lesson().at(0).untilStep == 8);
    }

    void unsavedWorkStaysUnsavedOnTheOtherSide() {
        WindowDriver driver;
        driver.trigger("compare");
        QVERIFY(driver.document().typeInput("3 3 A 1"));
        driver.trigger("swapSides");
        QCOMPARE(driver.document().beside()->state().input(), "3 3\nA 1\n");
        QVERIFY(driver.document().hasUnsavedWork());
    }

    void bothLanguagesAreWrittenWithoutSwitchingTheInterface() {
        WindowDriver driver;
        addTwoScenes(driver);
        driver.find<QComboBox>("sceneLanguage").setCurrentIndex(1);
        QCOMPARE(driver.find<QPlainTextEdit>("captionEditor").placeholderText(), "two");
        driver.type("hai");
        QCOMPARE(driver.document().lesson().at(1).caption.texts,
                 (QMap<QString, QString>{{"en", "two"}, {"vi", "hai"}}));
        QCOMPARE(driver.text("caption"), "two");
    }

    void aClickerPausesAPlayingSceneAndThenStepsIt() {
        ui::Document document;
        ui::Clicker clicker(document);
        ui::addScene(document, {.snapshot = ui::readSnapshot("hanoi", {"1 2 xxxxx"}).value(),
                                .untilStep = ui::lastStep,
                                .speed = 2});
        ui::Player& player = document.player();
        clicker.goOn();
        player.advance(4.9);
        clicker.goOn();
        player.advance(1);
        QVERIFY(!player.isPlaying() && player.destination() == 10);
        clicker.goOn();
        clicker.goOn(true);
        player.advance(1);
        clicker.goBack();
        QVERIFY(!player.isPlaying() && player.destination() == 11);
        while (!player.isPlaying()) {
            clicker.goOn();
            player.advance(1);
        }
        clicker.goOn();
        clicker.goOn(true);
        QVERIFY(player.destination() == 119);
    }

    void twoBoardsPlayTogetherAndTheShorterWaits() {
        WindowDriver driver;
        driver.open("hanoi", "1 2\nxxxxx\n");
        driver.trigger("compare");
        QVERIFY(driver.document().typeInput("1 2 xnxnx"));
        driver.key(Qt::Key_Period);
        const ui::Session& beside = *driver.document().beside();
        QVERIFY(driver.step() == 1 && beside.moment().step == 1 && driver.find("besideBoard").isVisible());
        driver.key(Qt::Key_End);
        QVERIFY(driver.step() == 31 && beside.moment().step == 119);
        driver.session().apply({.seekTo = 5});
        QVERIFY(beside.moment().step == 5);
        QCOMPARE(ui::readSavedWork(ui::writeSavedWork(driver.document().work()).toStdString(), {})
                     ->beside->state->input(),
                 "1 2\nxxxxx\n");
        driver.trigger("compare");
        QVERIFY(!driver.find("besideBoard").isVisible());
    }

    void inkGoesWithItsSceneAndABlankScreenWithAnyPress() {
        WindowDriver driver;
        addTwoScenes(driver);
        driver.trigger("startLesson");
        driver.trigger("pen");
        auto& ink = driver.find<ui::InkLayer>("ink");
        QTest::mouseClick(&ink, Qt::LeftButton);
        driver.key(Qt::Key_B);
        QVERIFY(driver.find("blank").isVisible());
        driver.key(Qt::Key_PageDown);
        QVERIFY(!driver.find("blank").isVisible() && ink.hasInk());
        driver.trigger("jumpToScene");
        driver.find<QMenu>("sceneJump").actions().last()->trigger();
        QVERIFY(driver.document().lessonPlace() == 1 && !ink.hasInk());
    }

    void theTeacherSeesTheNotesTheNextSceneAndTheAnswer() {
        WindowDriver driver;
        driver.trigger("lesson-knights");
        driver.document().showLessonScene(2);
        driver.trigger("showTeacherScreen");
        QVERIFY(driver.find<QPlainTextEdit>("teachersNotes").toPlainText().contains("Give pairs"));
        QCOMPARE(driver.text("nextScene"), "Next: The answer");
        QVERIFY(driver.text("teachersAnswer").contains("10") && !driver.text("headline").contains("10"));
    }

    void anUnsavedLessonIsNotReplacedUnasked() {
        WindowDriver driver;
        driver.trigger("addScene");
        QTimer::singleShot(0, [] { QApplication::activeModalWidget()->close(); });
        driver.find<QAction>("lesson-hanoi").trigger();
        QCOMPARE(driver.document().lesson().size(), 1);
    }
};

TRIPTYCH_TEST(LessonTest)

} // namespace triptych::tests

#include "lesson_test.moc"
