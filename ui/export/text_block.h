#pragma once

#include <QRectF>
#include <QStringList>

class QPainter;

namespace triptych::ui {

/// A puzzle's input or output in small print under a label, where that takes little room.
class TextBlock {
public:
    /// Whether many short lines, such as a list of moves, may run in columns. A board's rows must not.
    enum class Flow { OneColumn, Columns };

    TextBlock(QString label, const QString& text, double width, Flow flow);

    /// Zero when it is too large, and so left out.
    [[nodiscard]] double height() const;
    void draw(QPainter& painter, QPointF topLeft) const;

private:
    QString m_label;
    QStringList m_lines;
    int m_rows = 0;
    double m_columnWidth = 0;
    double m_textSize = 11;
};

} // namespace triptych::ui
