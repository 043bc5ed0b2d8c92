#pragma once

#include <QRectF>
#include <QStringList>

class QPainter;

namespace triptych::ui {

/// A puzzle's input or output in small print, where that takes little room. Many short lines, such as a list
/// of moves, run in columns; anything larger is left out.
class Listing {
public:
    Listing(const QString& text, double width);

    /// Zero when it is left out.
    [[nodiscard]] double height() const;
    void draw(QPainter& painter, QPointF topLeft) const;

private:
    QStringList m_lines;
    int m_rows = 0;
    double m_columnWidth = 0;
    double m_textSize = 11;
};

} // namespace triptych::ui
