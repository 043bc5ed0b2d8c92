#pragma once

#include <QWidget>

namespace triptych::ui {

class WindowModel;
class TextLabel;

/// The lesson's caption, or whose answer is being marked.
class CaptionBar : public QWidget {
public:
    explicit CaptionBar(WindowModel& model);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    WindowModel& m_model;
    TextLabel* m_caption;
    TextLabel* m_place;
};

} // namespace triptych::ui
