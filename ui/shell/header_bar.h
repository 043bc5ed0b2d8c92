#pragma once

#include "ui/view/puzzle_kind.h"

#include <QWidget>

class QTabBar;

namespace triptych::ui {

class Display;

/// Chooses the puzzle and the mode.
class HeaderBar : public QWidget {
    Q_OBJECT

public:
    explicit HeaderBar(Display& display);

    [[nodiscard]] static QString nameOf(Mode mode);

private:
    void translate();
    void follow();

    Display& m_display;
    QTabBar* m_puzzles;
    QTabBar* m_modes;
};

} // namespace triptych::ui
