#pragma once

#include "ui/paint/canvas.h"
#include "ui/puzzles/hanoi/core_names.h"

class QPainter;

namespace triptych::ui::hanoi {

/// The colours and their rules. Where room is short it leaves out their names, and then itself.
class Legend {
public:
    Legend(std::vector<Colour> colours, double textSize, QSizeF room);

    [[nodiscard]] QSizeF size() const;
    void paint(QPainter& painter, QPointF topLeft, const Theme& theme) const;

private:
    void arrange(int columns, bool named);
    [[nodiscard]] double rowHeight() const;
    [[nodiscard]] double chipWidth() const;

    std::vector<Colour> m_colours;
    double m_textSize;
    bool m_named = false;
    /// Of each column, with the gap after it. Empty if nothing is shown.
    std::vector<double> m_widths;
};

} // namespace triptych::ui::hanoi
