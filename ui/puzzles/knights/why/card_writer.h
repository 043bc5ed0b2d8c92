#pragma once

#include "ui/paint/canvas.h"

#include <QString>

class QPainter;

namespace triptych::ui::knights {

/// Writes rows on a card from the top down, each with a label on the left and an amount on the right.
class CardWriter {
public:
    CardWriter(QPainter& painter, const Canvas& canvas);

    /// How many more rows there is room for.
    [[nodiscard]] int rowsLeft() const;
    /// The place of an icon in the next row.
    [[nodiscard]] QRectF iconBox() const;

    void heading(const QString& label, const QString& amount = {});
    void item(const QString& label, const QString& amount, const QColor& colour, bool afterIcon = false);
    /// Wrapped text, unless it does not fit.
    void note(const QString& text);
    /// A bar across `share` of the card.
    void bar(double share, const QColor& colour);
    /// Marks the next row as the one taken.
    void highlight() const;
    void gap();
    void rule();

private:
    void write(const QString& label, const QString& amount, const QColor& colour, bool bold, double indent);

    QPainter& m_painter;
    const Theme& m_theme;
    QRectF m_room;
    double m_textSize;
    QRectF m_row;
};

} // namespace triptych::ui::knights
