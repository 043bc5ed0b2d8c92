#include "tests/support/test_registry.h"
#include "tests/ui/random_play.h"
#include "tests/ui/window_driver.h"
#include "ui/common/wording/language.h"
#include "ui/puzzles/registry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTest>

namespace triptych::tests {

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { ui::setLanguage(ui::Language::English); }

    void aLongerAnswerOpensWhereItLeftTheShortestWay() {
        WindowDriver driver;
        driver.open("hanoi", "1 3\nhh\n");
        QApplication::clipboard()->setText("1 2\n2 1\n1 2\n1 3\n2 3\n");
        driver.trigger("markPasted");
        QVERIFY(driver.step() == 2);
    }

    void presentingEnlargesTheSentenceAndEscapeLeaves() {
        WindowDriver driver;
        const int usualSize = driver.find("sentence").font().pixelSize();
        driver.key(Qt::Key_F11);
        QVERIFY(driver.window().isFullScreen() && !driver.window().menuBar()->isVisible());
        QVERIFY(driver.canvas().theme.highContrast);
        QVERIFY(driver.find("sentence").font().pixelSize() > usualSize);
        driver.key(Qt::Key_PageDown);
        QVERIFY(driver.step() == 1);
        driver.key(Qt::Key_Escape);
        QVERIFY(!driver.window().isFullScreen());
        QCOMPARE(driver.find("sentence").font().pixelSize(), usualSize);
    }

    void largerTextReachesEveryLabel() {
        WindowDriver driver;
        QMap<const QLabel*, int> sizes;
        for (const QLabel* label : driver.window().findChildren<QLabel*>()) {
            sizes.insert(label, label->font().pixelSize());
        }
        driver.trigger("largerText");
        const QMap<const QLabel*, int> before = sizes;
        sizes.removeIf([](const auto& entry) { return entry.key()->font().pixelSize() > entry.value(); });
        driver.trigger("smallerText");
        QVERIFY(!before.isEmpty() && sizes.isEmpty());
    }

    void theLanguageSwitchesWithoutARestart() {
        WindowDriver driver;
        const QString sentence = driver.text("sentence");
        ui::setLanguage(ui::Language::Vietnamese);
        driver.settle();
        QCOMPARE(driver.find<QTabBar>("modes").tabText(static_cast<int>(ui::Activity::Watch)), "Xem");
        QCOMPARE(driver.find<QAction>("stepForward").text(), "Bước tiếp");
        QCOMPARE(driver.find("stepForwardButton").accessibleName(), "Bước tiếp");
        QVERIFY(driver.text("sentence") != sentence);
    }

    void undoNeverMixesTheLanguages() {
        WindowDriver driver;
        const auto& undo = driver.find<QAction>("undo");
        QVERIFY(driver.window().document().typeInput("3 3\nA 1\n"));
        QCOMPARE(undo.text(), "&Undo: Type the puzzle");
        ui::setLanguage(ui::Language::Vietnamese);
        driver.settle();
        QVERIFY2(undo.isEnabled() && !undo.text().contains("Type"), qPrintable(undo.text()));
    }

    void predictHidesTheAnswer() {
        WindowDriver driver;
        driver.key(Qt::Key_F4);
        driver.key(Qt::Key_F8);
        QVERIFY(driver.find("input").isVisible() && !driver.find("output").isVisible());
        for (const QLabel* label : driver.window().findChildren<QLabel*>()) {
            QVERIFY2(!label->isVisible() || !label->text().contains("B5"), qPrintable(label->text()));
        }
    }

    void aPastedAnswerIsReplayedToItsFault() {
        WindowDriver driver;
        driver.trigger("show-hanoi");
        QApplication::clipboard()->setText("1 2\n1 3\n3 1\n");
        driver.key(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(driver.session().mode() == ui::Mode::Review);
        const QString said = driver.text("detail") + driver.text("sentence");
        QVERIFY2(said.contains("brown", Qt::CaseInsensitive), qPrintable(said));
    }

    void anOutputPastedAsAPuzzleCanBeMarkedAndItsFaultyLineIsShown() {
        WindowDriver driver;
        driver.trigger("show-links");
        const QString answer = "2 10 10 12\n2 10 8 5\n4 6 10\n3 9 2 8\n";
        QApplication::clipboard()->setText(answer);
        driver.trigger("paste");
        driver.press("markInstead");
        driver.key(Qt::Key_F8);
        const auto& shown = driver.find<QPlainTextEdit>("studentAnswer");
        QCOMPARE(shown.toPlainText(), answer);
        QCOMPARE(shown.extraSelections().at(0).cursor.blockNumber(), 2);
    }

    void everyControlIsNamedReachableAndUnclipped_data() { addRowForEachView(); }
    void everyControlIsNamedReachableAndUnclipped() {
        QFETCH(const QString, puzzle);
        QFETCH(const QString, view);
        WindowDriver driver;
        driver.document().show(puzzle);
        driver.session().setView(view);
        for (const ui::Language language : {ui::Language::English, ui::Language::Vietnamese}) {
            ui::setLanguage(language);
            driver.settle();
            QCOMPARE(driver.window().size(), QSize(1024, 768));
            QCOMPARE(driver.find<QScrollArea>("sidePanel").verticalScrollBar()->maximum(), 0);
            for (const QWidget* widget : driver.window().centralWidget()->findChildren<QWidget*>()) {
                const bool isButton = qobject_cast<const QAbstractButton*>(widget) != nullptr;
                const bool takesKeys = (widget->focusPolicy() & Qt::TabFocus) != 0;
                if (!widget->isVisible() || widget->focusProxy() || (!isButton && !takesKeys)) {
                    continue;
                }
                const QByteArray name =
                    widget->metaObject()->className() + (' ' + widget->objectName()).toUtf8();
                const bool explained = widget->inherits("QTextBrowser") || !widget->toolTip().isEmpty();
                QVERIFY2(takesKeys && !widget->accessibleName().isEmpty() && explained, name);
                QVERIFY2(!isButton || widget->width() >= widget->sizeHint().width(), name);
            }
        }
    }
};

TRIPTYCH_TEST(ClassroomTest)

} // namespace triptych::tests

#include "classroom_test.moc"
