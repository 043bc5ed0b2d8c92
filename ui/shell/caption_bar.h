#pragma once

#include <QWidget>

namespace triptych::ui {

class WindowModel;
class TextLabel;

/// Above the board: the lesson's caption or whose answer this is, and the headline too while there is no side
/// panel.
class CaptionBar : public QWidget {
public:
    explicit CaptionBar(WindowModel& model);

private:
    void follow();

    WindowModel& m_model;
    QWidget* m_captionRow;
    TextLabel* m_caption;
    TextLabel* m_place;
    QWidget* m_summary;
};

} // namespace triptych::ui
