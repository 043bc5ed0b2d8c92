#pragma once

#include "ui/paint/canvas.h"
#include "ui/puzzles/knights/core_names.h"

#include <QString>

#include <vector>

class QPainter;

namespace triptych::ui::knights {

/// Collects the numbers on a board and draws them together, since a thousand separate texts overrun a frame.
class NumbersPainter {
public:
    /// Numbers are `size` pixels high, and may have a plus sign before them.
    explicit NumbersPainter(double size, bool withPlus = false) : m_size(size), m_withPlus(withPlus) {}

    /// The size at which `largest` fits a square, or 0 if that would be below the smallest type.
    [[nodiscard]] static double sizeFor(int largest, double side, const Canvas& canvas);

    /// The number is written in whichever ink reads better on `ground`.
    void add(QPointF centre, int number, const QColor& ground);
    void paint(QPainter& painter, const Canvas& canvas) const;

private:
    struct Label {
        QPointF centre;
        QString text;
    };

    void paintGlyphs(QPainter& painter, const std::vector<Label>& labels) const;

    double m_size;
    bool m_withPlus;
    std::vector<std::pair<QColor, std::vector<Label>>> m_labelsByInk;
};

} // namespace triptych::ui::knights
