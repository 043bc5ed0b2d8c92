#pragma once

#include "ui/view/puzzle_kind.h"

#include <QWidget>

class QTabBar;

namespace triptych::ui {

class WindowModel;

/// Chooses the puzzle and the mode.
class HeaderBar : public QWidget {
    Q_OBJECT

public:
    explicit HeaderBar(WindowModel& model);

    [[nodiscard]] static QString nameOf(Mode mode);

private:
    void translate();
    void follow();

    WindowModel& m_model;
    QTabBar* m_puzzles;
    QTabBar* m_modes;
};

} // namespace triptych::ui
