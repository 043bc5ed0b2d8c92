#pragma once

#include "ui/paint/theme.h"

#include <QRectF>
#include <QStringList>

class QPainter;

namespace triptych::ui {

/// A listing with one line lit. Its type is as large as the width allows, up to `textSize`.
struct Pseudocode {
    QStringList lines;
    double textSize = 14;

    [[nodiscard]] double heightFor(double width) const;
    void paint(QPainter& painter, const QRectF& box, int litLine, const Theme& theme) const;
};

} // namespace triptych::ui
