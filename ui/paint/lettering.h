#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace triptych::ui {

/// How to set a piece of text. Sizes are in the painter's units, so they hold on screen and on paper.
struct Lettering {
    double size = 14;
    QColor colour;
    Qt::Alignment alignment = Qt::AlignCenter;
    bool bold = false;
    bool monospaced = false;
};

[[nodiscard]] QFont fontOf(const Lettering& lettering);
[[nodiscard]] double widthOf(const QString& text, const Lettering& lettering);
/// The height that `drawParagraph` needs.
[[nodiscard]] double heightOf(const QString& text, const Lettering& lettering, double width);

/// One line of plain text, made smaller if it would not fit the box.
void drawLabel(QPainter& painter, const QRectF& box, const QString& text, Lettering lettering);
/// Wrapped plain text, made smaller if it would not fit the box.
void drawParagraph(QPainter& painter, const QRectF& box, const QString& text, Lettering lettering);

} // namespace triptych::ui
