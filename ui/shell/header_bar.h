#pragma once

#include <QWidget>

class QBoxLayout;

namespace triptych::ui {

class TabBar;
class WindowModel;

/// Chooses the puzzle and the activity. It takes two rows when one is too narrow.
class HeaderBar : public QWidget {
    Q_OBJECT

public:
    explicit HeaderBar(WindowModel& model);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void translate();
    void follow();
    void wrap();

    WindowModel& m_model;
    TabBar* m_puzzles;
    TabBar* m_modes;
    QBoxLayout* m_layout;
};

} // namespace triptych::ui
