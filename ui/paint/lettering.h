#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace triptych::ui {

inline constexpr Qt::Alignment alignedLeft = Qt::AlignLeft | Qt::AlignVCenter;
inline constexpr Qt::Alignment alignedRight = Qt::AlignRight | Qt::AlignVCenter;

/// How to set a piece of text. Sizes are in the painter's units, so they hold on screen and on paper.
struct Lettering {
    double size = 14;
    QColor colour;
    Qt::Alignment alignment = Qt::AlignCenter;
    bool bold = false;
    bool monospaced = false;
};

[[nodiscard]] inline Lettering inBold(double size, const QColor& colour,
                                      Qt::Alignment alignment = Qt::AlignCenter) {
    return {size, colour, alignment, true};
}

[[nodiscard]] QFont fontOf(const Lettering& lettering);
[[nodiscard]] double widthOf(const QString& text, const Lettering& lettering);
/// The height that `drawParagraph` needs.
[[nodiscard]] double heightOf(const QString& text, const Lettering& lettering, double width);

/// One line of plain text, made smaller if it would not fit the box.
void drawLabel(QPainter& painter, const QRectF& box, const QString& text, Lettering lettering);
/// The first of `texts` that fits the box's width, or none. It is never made smaller.
void drawFitting(QPainter& painter, const QRectF& box, const QStringList& texts, const Lettering& lettering);
/// Wrapped plain text, made smaller if it would not fit the box.
void drawParagraph(QPainter& painter, const QRectF& box, const QString& text, Lettering lettering);

} // namespace triptych::ui
