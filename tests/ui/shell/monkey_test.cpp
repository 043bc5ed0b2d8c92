#include "tests/support/test_registry.h"
#include "tests/ui/random_play.h"
#include "tests/ui/window_driver.h"
#include "ui/common/wording/language.h"
#include "ui/document/opening.h"
#include "ui/puzzles/registry.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QSettings>
#include <QTabBar>
#include <QTest>

namespace triptych::tests {

namespace {

/// Does anything that a person could, without waiting for animations or solves.
class Monkey {
public:
    Monkey(WindowDriver& driver, quint64 seed) : m_driver(driver), m_random(seed) {
        // A dialog would otherwise wait for ever.
        QObject::connect(&m_dialogCloser, &QTimer::timeout, [] {
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                dialog->close();
            }
        });
        m_dialogCloser.start(5);
    }

    void act() {
        using Act = void (Monkey::*)();
        static const std::array<Act, 20> acts{
            &Monkey::dragOnCanvas,  &Monkey::dragOnCanvas, &Monkey::dragOnCanvas, &Monkey::dragOnCanvas,
            &Monkey::pressKey,      &Monkey::pressKey,     &Monkey::pressKey,     &Monkey::pressKey,
            &Monkey::clickWidget,   &Monkey::clickWidget,  &Monkey::clickWidget,  &Monkey::triggerAction,
            &Monkey::triggerAction, &Monkey::changeView,   &Monkey::undoOrRedo,   &Monkey::load,
            &Monkey::seek,          &Monkey::letTimePass,  &Monkey::letTimePass,  &Monkey::hoverOrWheel};
        (this->*anyOf(acts, m_random))();
        while (QWidget* popup = QApplication::activePopupWidget()) {
            popup->close();
        }
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    bool sometimes(int oneIn) { return m_random.below(oneIn) == 0; }
    QPoint anywhereIn(const QWidget& widget) {
        return {m_random.below(widget.width()), m_random.below(widget.height())};
    }
    QWidget& anyCanvas() {
        return m_driver.find(m_driver.find("figure").isVisible() && sometimes(2) ? "figure" : "board");
    }

    void dragOnCanvas() {
        QWidget& canvas = anyCanvas();
        const Qt::MouseButton button = sometimes(6) ? Qt::RightButton : Qt::LeftButton;
        QPoint point = anywhereIn(canvas);
        QTest::mousePress(&canvas, button, {}, point);
        for (int move = m_random.below(3); move > 0; --move) {
            point = anywhereIn(canvas) * (sometimes(8) ? -1 : 1);
            QTest::mouseMove(&canvas, point);
            if (sometimes(8)) {
                (this->*anyOf(
                            std::array{&Monkey::pressKey, &Monkey::undoOrRedo, &Monkey::load, &Monkey::seek},
                            m_random))();
            }
        }
        QTest::mouseRelease(&canvas, button, {}, point);
    }

    void hoverOrWheel() {
        QWidget& canvas = anyCanvas();
        const QPoint point = anywhereIn(canvas);
        QMouseEvent hover(QEvent::MouseMove, point, point, Qt::NoButton, {}, {});
        QWheelEvent wheel(point, point, {}, {0, 120 * m_random.between(-2, 2)}, {}, {}, Qt::NoScrollPhase,
                          false);
        QHelpEvent help(QEvent::ToolTip, point, point);
        QApplication::sendEvent(&canvas, anyOf(std::array<QEvent*, 3>{&hover, &wheel, &help}, m_random));
    }

    void pressKey() {
        QWidget* focused = m_driver.window().focusWidget();
        QTest::keyClick(focused && focused->isVisible() ? focused : &m_driver.find("board"), anyKey(m_random),
                        sometimes(12) ? Qt::ShiftModifier : Qt::NoModifier);
    }

    void clickWidget() {
        QList<QWidget*> widgets = m_driver.window().centralWidget()->findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* widget) {
            return !widget->isVisible() || (widget->focusPolicy() == Qt::NoFocus && !widget->focusProxy());
        });
        QWidget* widget = anyOf(widgets, m_random);
        if (qobject_cast<QComboBox*>(widget)) {
            QTest::keyClick(widget, sometimes(2) ? Qt::Key_Down : Qt::Key_Up);
        } else {
            QTest::mouseClick(widget, Qt::LeftButton, {}, anywhereIn(*widget));
        }
    }

    void triggerAction() {
        for (QMenu* menu : m_driver.window().findChildren<QMenu*>()) {
            emit menu->aboutToShow();
        }
        QList<QAction*> actions = m_driver.window().findChildren<QAction*>();
        actions.removeIf([](const QAction* action) {
            return action->menu() ||
                   QStringList{"quit", "markFolders", "makeTests"}.contains(action->objectName());
        });
        anyOf(actions, m_random)->trigger();
    }

    void changeView() { m_driver.session().setView(anyOf(m_driver.session().kind().views(), m_random).id); }

    void undoOrRedo() { m_driver.find<QAction>(sometimes(3) ? "redo" : "undo").trigger(); }

    /// An example or the present output, whole or spoilt, as a puzzle or as a student's answer.
    void load() {
        const ui::PuzzleKind& kind = *anyOf(ui::puzzleKinds(), m_random);
        const bool asAnswer = sometimes(3);
        QString text =
            asAnswer
                ? m_driver.session().state().outputPreview()
                : ui::snapshotOf(kind, anyOf(sometimes(12) ? kind.examples() : smallExamples(kind), m_random))
                      .state->input();
        if (sometimes(3) && !text.isEmpty()) {
            text[m_random.below(static_cast<int>(text.size()))] = anyOf(QString("0123 .Ax\n"), m_random);
        }
        QApplication::clipboard()->setText(text);
        m_driver.find<QAction>(asAnswer ? "markPasted" : "paste").trigger();
    }

    void seek() {
        ui::Player& player = m_driver.session().player();
        player.seek(player.length() * m_random.below(101) / 100);
        if (sometimes(2)) {
            player.play();
        }
    }

    void letTimePass() { m_driver.session().player().advance(m_random.below(100) / 150.0); }

    WindowDriver& m_driver;
    Random m_random;
    QTimer m_dialogCloser;
};

} // namespace

/// For a long run, set TRIPTYCH_MONKEY_ACTS and TRIPTYCH_MONKEY_SEED.
class MonkeyTest : public QObject {
    Q_OBJECT

    static void checkInvariants(WindowDriver& driver) {
        ui::Session& session = driver.session();
        const ui::Moment moment = session.moment();
        QVERIFY(session.player().length() == session.narration().length());
        QVERIFY(moment.step >= 0 && moment.shownStep() <= session.player().length());
        QVERIFY(moment.fraction >= 0 && moment.fraction < 1);
        QVERIFY(session.kind().read(session.state().saved()).has_value());
        QVERIFY(driver.document().lessonPlace() < std::ssize(driver.document().lesson()));
        if (const ui::Session* beside = driver.document().beside()) {
            QVERIFY(&beside->kind() == &session.kind() &&
                    beside->moment().shownStep() <= beside->narration().length());
        } else if (!session.isBusy() && !driver.document().cardOnShow()) {
            QCOMPARE(driver.text("sentence"), session.sentence().text);
            QCOMPARE(driver.text("headline"), session.headline().title);
            QCOMPARE(driver.find<QAction>("play").isEnabled(), session.player().length() > 0);
            QCOMPARE(driver.find<QTabBar>("modes").currentIndex(),
                     static_cast<int>(ui::activityOf(session.kind(), session.viewInfo())));
        }
    }

private slots:
    void cleanup() {
        QSettings().clear();
        ui::setLanguage(ui::Language::English);
    }

    void nothingDoneToTheWindowBreaksIt() {
        const int acts = qEnvironmentVariable("TRIPTYCH_MONKEY_ACTS", "1500").toInt();
        WindowDriver driver;
        QStringList firstInputs;
        for (const auto& session : driver.document().sessions()) {
            firstInputs << session->state().input();
        }
        Monkey monkey(driver, qEnvironmentVariable("TRIPTYCH_MONKEY_SEED", "1").toULongLong());
        for (int act = 1; act <= acts; ++act) {
            monkey.act();
            checkInvariants(driver);
            QVERIFY2(!QTest::currentTestFailed(),
                     qPrintable(QStringLiteral("after act %1, in %2/%3")
                                    .arg(act)
                                    .arg(driver.session().kind().id(), driver.session().viewId())));
        }
        driver.document().undoStack().setIndex(0);
        for (const auto& session : driver.document().sessions()) {
            QCOMPARE(session->state().input(), firstInputs.takeFirst());
        }
        QVERIFY(driver.document().lesson().empty());
    }
};

TRIPTYCH_TEST(MonkeyTest)

} // namespace triptych::tests

#include "monkey_test.moc"
