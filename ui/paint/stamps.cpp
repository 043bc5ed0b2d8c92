#include "ui/paint/stamps.h"

#include <QPainter>

#include <cmath>

namespace triptych::ui {

void Stamps::draw(QPainter& painter, const Canvas& canvas, const QRectF& box, quint64 key,
                  const Drawing& drawing) {
    constexpr int largestSide = 1400;
    constexpr qsizetype mostBytes = 32 << 20;

    const double scale = painter.deviceTransform().m11();
    const QSize pixels = (box.size() * scale).toSize();
    // QPainter takes a device pixel ratio below 1 for 1, which would crop the image.
    if (canvas.vector || scale < 1 || pixels.isEmpty() ||
        std::max(pixels.width(), pixels.height()) > largestSide) {
        painter.save();
        drawing(painter, box);
        painter.restore();
        return;
    }
    if (m_theme != canvas.theme || m_bytes > mostBytes) {
        m_theme = canvas.theme;
        m_images.clear();
        m_bytes = 0;
    }
    QImage& image = m_images[{key, pixels.width() * (largestSide + 1) + pixels.height()}];
    if (image.isNull() || image.devicePixelRatio() != scale) {
        image = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(scale);
        image.fill(Qt::transparent);
        QPainter imagePainter(&image);
        imagePainter.setRenderHint(QPainter::Antialiasing);
        drawing(imagePainter, QRectF(QPointF(), QSizeF(pixels) / scale));
        m_bytes += image.sizeInBytes();
    }
    // On whole device pixels the copy is both sharp and quick.
    painter.drawImage(QPointF(std::round(box.left() * scale), std::round(box.top() * scale)) / scale, image);
}

} // namespace triptych::ui
