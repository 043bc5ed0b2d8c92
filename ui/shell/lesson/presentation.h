#pragma once

#include "ui/document/lesson_giving.h"

#include <QElapsedTimer>
#include <QMainWindow>

namespace triptych::ui {

class ScenePictures;
class TeacherScreen;
class WindowModel;

/// Puts the window on the projector and takes it off again, with the teacher's screen and the blank screen.
class Presentation : public QObject {
    Q_OBJECT

public:
    Presentation(WindowModel& model, const ScenePictures& pictures, QMainWindow& window);

    /// With two screens the class gets the second, and the teacher's window opens on the first.
    void setPresenting(bool presenting);
    /// From its first scene; without a lesson, presents what is on show.
    void presentLesson();
    /// For a projector that is the first screen. The choice is remembered.
    void swapScreens();

    /// A clicker's two buttons. On a blank screen, either brings the picture back.
    void goOn();
    void goBack();

    [[nodiscard]] bool isBlank() const { return !m_blank->isHidden(); }
    void setBlank(bool blank);
    [[nodiscard]] QWidget& teacherScreen() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void moveToProjector();

    WindowModel& m_model;
    QMainWindow& m_window;
    TeacherScreen* m_teacherScreen;
    QWidget* m_blank;
    Clicker m_clicker;
    QElapsedTimer m_sinceLastPress;
    /// Where the window was, if it has been moved to another screen.
    QByteArray m_homeGeometry;
};

} // namespace triptych::ui
