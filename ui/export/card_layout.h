#pragma once

#include "ui/document/lesson.h"
#include "ui/paint/canvas.h"
#include "ui/paint/listing_layout.h"

#include <QTextDocument>

namespace triptych::ui {

/// A card's title, words and code, set at one width with the top left corner at the origin.
class CardLayout {
public:
    /// Takes the largest size of the type scale at which the card fits `room`. If none does, it is taller.
    CardLayout(const LessonScene& card, CodeLanguage preferred, QSizeF room, TypeScale type);

    [[nodiscard]] double height() const { return codeTop() + m_code.height(); }
    /// The line of code at that height, from 1, or 0.
    [[nodiscard]] int lineAt(double y) const { return m_code.lineAt(y - codeTop()) + 1; }
    /// Null if no line is lit.
    [[nodiscard]] QRectF litBounds() const;
    void paint(QPainter& painter, const Theme& theme) const;

private:
    [[nodiscard]] double codeTop() const;

    std::unique_ptr<QTextDocument> m_words = std::make_unique<QTextDocument>();
    ListingLayout m_code;
};

/// In the middle of the canvas, and made smaller if it is too long for that.
void paintCard(QPainter& painter, const Canvas& canvas, const LessonScene& card, CodeLanguage preferred);

} // namespace triptych::ui
