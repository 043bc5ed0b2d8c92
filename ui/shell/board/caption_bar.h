#pragma once

#include <QWidget>

class QPushButton;

namespace triptych::ui {

class WindowModel;
class TextLabel;

/// The scene's title and caption, or whose answer is being marked. It offers to keep a change to the scene.
class CaptionBar : public QWidget {
    Q_OBJECT

public:
    explicit CaptionBar(WindowModel& model);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();
    void offerUpdate();

    WindowModel& m_model;
    TextLabel* m_title;
    TextLabel* m_caption;
    TextLabel* m_place;
    QPushButton* m_update;
};

} // namespace triptych::ui
