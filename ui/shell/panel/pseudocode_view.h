#pragma once

#include "ui/paint/pseudocode.h"

#include <QWidget>

namespace triptych::ui {

class Display;

/// The stage's pseudocode, with the present step's line lit.
class PseudocodeView : public QWidget {
public:
    explicit PseudocodeView(Display& display);

    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void followCode();
    void followStep();

    Display& m_display;
    Pseudocode m_code;
    int m_litLine = -1;
};

} // namespace triptych::ui
