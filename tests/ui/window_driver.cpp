#include "tests/ui/window_driver.h"

#include "ui/shell/board/canvas_widget.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QTabBar>
#include <QTest>

#include <algorithm>
#include <stdexcept>

namespace triptych::tests {

WindowDriver::WindowDriver(const QString& recoveryFolder)
    : m_window(recoveryFolder.isEmpty() ? m_ownFolder.path() : recoveryFolder) {
    m_window.setWindowState(Qt::WindowNoState);
    m_window.resize(1024, 768);
    m_window.show();
    m_window.activateWindow();
    if (!QTest::qWaitForWindowActive(&m_window)) {
        throw std::runtime_error("the window did not become active");
    }
    settle();
}

QString WindowDriver::text(const QString& label) {
    const auto& shown = find<QLabel>(label);
    return shown.isVisible() ? shown.text() : QString();
}

QString WindowDriver::readouts() {
    return find("readouts").accessibleName();
}

void WindowDriver::open(const QString& puzzle, const QString& input, const QString& view) {
    document().open(ui::readSnapshot(puzzle, {input}, view).value(), "open");
    settle();
}

void WindowDriver::trigger(const QString& action) {
    find<QAction>(action).trigger();
    settle();
}

void WindowDriver::press(const QString& button) {
    QWidget& widget = find(button);
    if (!widget.isVisible()) {
        throw std::runtime_error("not on show: " + button.toStdString());
    }
    // A check box takes clicks only on its mark and its text, which are at its left.
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
    settle();
}

void WindowDriver::chooseTab(const QString& tabBar, int tab) {
    auto& bar = find<QTabBar>(tabBar);
    QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.tabRect(tab).center());
    settle();
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(m_window.focusWidget(), key, modifiers);
    settle();
}

void WindowDriver::type(const QString& text) {
    QTest::keyClicks(m_window.focusWidget(), text);
    settle();
}

ui::Canvas WindowDriver::canvas(const QString& widget) {
    return find<ui::CanvasWidget>(widget).canvas();
}

void WindowDriver::click(QPointF point, Qt::MouseButton button, const QString& widget) {
    QTest::mouseClick(&find(widget), button, {}, point.toPoint());
    settle();
}

void WindowDriver::drag(const QList<QPointF>& points) {
    QWidget& board = find("board");
    QTest::mousePress(&board, Qt::LeftButton, {}, points.first().toPoint());
    for (const QPointF point : points.mid(1)) {
        QTest::mouseMove(&board, point.toPoint());
    }
    QTest::mouseRelease(&board, Qt::LeftButton, {}, points.last().toPoint());
    settle();
}

void WindowDriver::settle() {
    constexpr double longerThanAnyJourney = 60;
    constexpr int deepestLayout = 6;
    // A finished job may start an animation, and a queued event a job.
    for (int round = 0; round < 2; ++round) {
        QApplication::processEvents();
        // A change of size climbs through the nested layouts, one event for each.
        for (int depth = 0; depth < deepestLayout; ++depth) {
            QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        session().waitUntilIdle();
        if (ui::Session* beside = document().beside()) {
            beside->waitUntilIdle();
        }
        for (ui::Player* player : {&session().player(), &document().player()}) {
            if (player->destination() != player->moment().step) {
                player->advance(longerThanAnyJourney);
            }
        }
    }
}

QObject& WindowDriver::findObject(const QString& name) {
    const QList<QObject*> found = m_window.findChildren<QObject*>(name);
    if (found.isEmpty()) {
        throw std::runtime_error("no such object: " + name.toStdString());
    }
    // The view picker exists twice: in the panel, and under a presentation.
    const auto shown = std::ranges::find_if(found, [](const QObject* object) {
        return object->isWidgetType() && static_cast<const QWidget*>(object)->isVisible();
    });
    return shown == found.end() ? *found.first() : **shown;
}

} // namespace triptych::tests
