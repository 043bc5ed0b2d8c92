#pragma once

#include "ui/paint/canvas.h"
#include "ui/paint/lettering.h"

#include <QStringList>

namespace triptych::ui::hanoi {

inline constexpr Qt::Alignment alignedLeft = Qt::AlignLeft | Qt::AlignVCenter;
inline constexpr Qt::Alignment alignedRight = Qt::AlignRight | Qt::AlignVCenter;

/// The largest size of the type scale up to `wanted`, but at least the caption's.
[[nodiscard]] double textSizeUpTo(double wanted, const Canvas& canvas);

/// Draws the first of `texts` that fits the box's width, or none. Text is never made smaller.
void drawFitting(QPainter& painter, const QRectF& box, const QStringList& texts, const Lettering& lettering);

} // namespace triptych::ui::hanoi
