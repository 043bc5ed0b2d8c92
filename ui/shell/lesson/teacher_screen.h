#pragma once

#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace triptych::ui {

class ScenePictures;
class TextLabel;
class WindowModel;

/// A window for the teacher's own screen: the scene's notes, the answer, and the scene that comes next.
class TeacherScreen : public QWidget {
    Q_OBJECT

public:
    TeacherScreen(WindowModel& model, const ScenePictures& pictures, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    [[nodiscard]] QString answer() const;

    WindowModel& m_model;
    const ScenePictures& m_pictures;
    TextLabel* m_present;
    QPlainTextEdit* m_notes;
    TextLabel* m_answer;
    TextLabel* m_next;
    QLabel* m_nextPicture;
};

} // namespace triptych::ui
