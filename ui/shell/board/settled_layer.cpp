#include "ui/shell/board/settled_layer.h"

#include <QPainter>
#include <QtMath>

namespace triptych::ui {

const QImage& SettledLayer::imageOf(const ViewPainter& part, const Canvas& canvas, StepNumber step,
                                    double pixelRatio) {
    const QSize pixels(qCeil(canvas.visible.width() * pixelRatio),
                       qCeil(canvas.visible.height() * pixelRatio));
    if (m_image.size() != pixels || m_image.devicePixelRatio() != pixelRatio) {
        m_image = QImage(pixels, QImage::Format_RGB32);
        m_image.setDevicePixelRatio(pixelRatio);
        discard();
    }
    if (std::exchange(m_canvas, canvas) != canvas) {
        discard();
    }
    if (m_step != step) {
        QPainter painter(&m_image);
        painter.setRenderHint(QPainter::Antialiasing);
        if (!m_step || !part.updateSettled(painter, canvas, *m_step, step)) {
            painter.fillRect(m_image.rect(), canvas.theme.background);
            part.paintSettled(painter, canvas, step);
        }
        m_step = step;
    }
    return m_image;
}

} // namespace triptych::ui
