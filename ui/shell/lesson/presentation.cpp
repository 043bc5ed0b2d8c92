#include "ui/shell/lesson/presentation.h"

#include "ui/shell/lesson/teacher_screen.h"
#include "ui/shell/look/naming.h"
#include "ui/shell/window_model.h"

#include <QApplication>
#include <QEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>

namespace triptych::ui {

namespace {

constexpr auto swappedScreensKey = "swappedScreens";

} // namespace

Presentation::Presentation(WindowModel& model, const ScenePictures& pictures, QMainWindow& window)
    : QObject(&window),
      m_model(model),
      m_window(window),
      m_teacherScreen(new TeacherScreen(model, pictures, &window)),
      m_blank(named("blank", new QWidget(&window))),
      m_clicker(model.document()) {
    m_blank->setAutoFillBackground(true);
    m_blank->setPalette(QPalette(Qt::black, Qt::black));
    m_blank->setCursor(Qt::BlankCursor);
    m_blank->hide();
    m_blank->installEventFilter(this);
    window.installEventFilter(this);
}

void Presentation::setPresenting(bool presenting) {
    setBlank(false);
    m_window.menuBar()->setVisible(!presenting);
    if (presenting && !m_model.appearance().isPresenting()) {
        moveToProjector();
    }
    m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, presenting));
    if (!presenting && !m_homeGeometry.isEmpty()) {
        m_window.restoreGeometry(std::exchange(m_homeGeometry, {}));
        m_teacherScreen->hide();
    }
    m_model.session().announce({});
    m_model.appearance().presentOn(presenting ? m_window.size() : QSize());
    m_window.setFocus();
}

void Presentation::presentLesson() {
    if (!m_model.document().lesson().empty()) {
        m_model.document().showLessonScene(0);
    }
    setPresenting(true);
}

void Presentation::swapScreens() {
    QSettings settings;
    settings.setValue(swappedScreensKey, !settings.value(swappedScreensKey).toBool());
    if (m_model.appearance().isPresenting()) {
        setPresenting(false);
        setPresenting(true);
    }
}

void Presentation::goOn() {
    const bool isDoublePress =
        m_sinceLastPress.isValid() && m_sinceLastPress.elapsed() < QApplication::doubleClickInterval();
    m_sinceLastPress.start();
    isBlank() ? setBlank(false) : m_clicker.goOn(isDoublePress);
}

void Presentation::goBack() {
    isBlank() ? setBlank(false) : m_clicker.goBack();
}

void Presentation::setBlank(bool blank) {
    m_blank->setGeometry(m_window.rect());
    m_blank->raise();
    m_blank->setVisible(blank);
}

QWidget& Presentation::teacherScreen() const {
    return *m_teacherScreen;
}

bool Presentation::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_blank && event->type() == QEvent::MouseButtonPress) {
        setBlank(false);
    } else if (watched == &m_window && event->type() == QEvent::Resize) {
        m_blank->setGeometry(m_window.rect());
        if (m_model.appearance().isPresenting()) {
            m_model.appearance().presentOn(m_window.size());
        }
    }
    return false;
}

void Presentation::moveToProjector() {
    QList<QScreen*> others = QGuiApplication::screens();
    const QScreen* own = QSettings().value(swappedScreensKey).toBool() ? others.last() : others.first();
    // Mirrored screens show the same picture, and the class would see the notes.
    others.removeIf([own](const QScreen* screen) { return screen->geometry().intersects(own->geometry()); });
    if (others.isEmpty() || m_model.document().lesson().empty()) {
        return;
    }
    const QScreen* projector = others.contains(m_window.screen()) ? m_window.screen() : others.first();
    m_homeGeometry = m_window.saveGeometry();
    m_window.setWindowState(Qt::WindowNoState);
    m_window.setGeometry(projector->availableGeometry());
    m_teacherScreen->setGeometry(own->availableGeometry().marginsRemoved({40, 60, 40, 40}));
    m_teacherScreen->show();
}

} // namespace triptych::ui
