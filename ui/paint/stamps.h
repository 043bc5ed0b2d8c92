#pragma once

#include "ui/paint/canvas.h"

#include <QHash>
#include <QImage>

#include <functional>

class QPainter;

namespace triptych::ui {

/// Small pictures that are drawn once and then copied, which is many times quicker than drawing a thousand
/// antialiased outlines or numbers a frame. Vector output and large pictures are drawn afresh each time.
class Stamps {
public:
    using Drawing = std::function<void(QPainter& painter, const QRectF& box)>;

    /// `drawing` must stay inside the box, and depend only on `key`, the box's size and the theme.
    void draw(QPainter& painter, const Canvas& canvas, const QRectF& box, quint64 key,
              const Drawing& drawing);

private:
    Theme m_theme;
    QHash<std::pair<quint64, int>, QImage> m_images;
    qsizetype m_bytes = 0;
};

} // namespace triptych::ui
