#pragma once

#include <QTimer>
#include <QWidget>

namespace triptych::ui {

class FittedLabel;
class WindowModel;

/// Over the board: what is true now, and the view's live figures. While work goes on, it offers to stop it.
class HeadlineBar : public QWidget {
    Q_OBJECT

public:
    explicit HeadlineBar(WindowModel& model);

private:
    void followLook();
    void showHeadline();
    void followWork();

    WindowModel& m_model;
    FittedLabel* m_title;
    FittedLabel* m_detail;
    QWidget* m_progress;
    /// Work that ends sooner than this needs no progress bar.
    QTimer m_progressDelay;
};

} // namespace triptych::ui
