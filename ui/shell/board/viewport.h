#pragma once

#include <QRectF>

namespace triptych::ui {

/// Zoom and pan: which part of an enlarged picture a widget shows.
class Viewport {
public:
    void resize(QSizeF size);
    [[nodiscard]] bool isZoomed() const { return m_zoom > 1; }
    /// The whole picture, in the widget's coordinates.
    [[nodiscard]] QRectF area() const { return {QPointF(m_offset.toPoint()), m_size * m_zoom}; }

    /// `anchor` stays where it is.
    void zoom(double factor, QPointF anchor);
    void pan(QPointF by);
    void reveal(const QRectF& part);
    void fit();

private:
    QSizeF m_size;
    double m_zoom = 1;
    QPointF m_offset;
};

} // namespace triptych::ui
