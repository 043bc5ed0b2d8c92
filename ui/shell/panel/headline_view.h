#pragma once

#include <QTimer>
#include <QWidget>

namespace triptych::ui {

class WindowModel;
class TextLabel;

/// The answer in a few words; and while work goes on, a sign of it and a way to stop it.
class HeadlineView : public QWidget {
    Q_OBJECT

public:
    explicit HeadlineView(WindowModel& model);

private:
    void showHeadline();
    void followWork();

    WindowModel& m_model;
    TextLabel* m_title;
    TextLabel* m_detail;
    QWidget* m_progress;
    /// Work that ends sooner than this needs no progress bar.
    QTimer m_patience;
};

} // namespace triptych::ui
