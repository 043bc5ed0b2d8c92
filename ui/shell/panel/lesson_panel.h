#pragma once

#include <QWidget>

class QAction;
class QCheckBox;
class QListWidget;
class QPlainTextEdit;

namespace triptych::ui {

class WindowModel;
class SymbolButton;

/// The lesson's scenes: go to one, reorder them, delete one, write its caption.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(WindowModel& model, QAction* addScene);

    void editCaption();

private:
    void arrange(QAction* addScene);
    void follow();
    void moveScene(int by);
    void removeScene();
    void setPlaysOn(bool playsOn);

    WindowModel& m_model;
    QListWidget* m_scenes;
    QPlainTextEdit* m_caption;
    QCheckBox* m_playsOn;
    SymbolButton* m_earlier;
    SymbolButton* m_later;
    SymbolButton* m_remove;
};

} // namespace triptych::ui
