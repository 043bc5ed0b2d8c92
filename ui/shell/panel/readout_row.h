#pragma once

#include "ui/view/control.h"

#include <QWidget>

namespace triptych::ui {

class Display;

/// The stage's live figures, each over its name.
class ReadoutRow : public QWidget {
public:
    explicit ReadoutRow(Display& display);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void follow();

    Display& m_display;
    std::vector<Readout> m_readouts;
};

} // namespace triptych::ui
