#pragma once

#include "ui/view/puzzle_view.h"

#include <QString>

#include <optional>
#include <vector>

class QPainter;

namespace triptych::ui::links {

struct NumberRow {
    QString label;
    QString value;
    /// From 0 to 1: a bar of that length lies under the row.
    std::optional<double> bar{};
    /// Set in bold, and in the accent colour unless it has a tone.
    bool stressed = false;
    Tone tone = Tone::Plain;
    /// A total: a line is ruled above it.
    bool ruled = false;
};

struct NumberCard {
    QString title;
    std::vector<NumberRow> rows;
};

/// Beside the board where there is width to spare, and otherwise below it.
[[nodiscard]] inline FigurePlace placeOfCard(QSizeF room) {
    return room.width() > room.height() * 1.15 ? FigurePlace::right(0.45) : FigurePlace::below(0.45);
}

/// Paints a card of labelled numbers that fills the canvas.
void drawNumberCard(QPainter& painter, const Canvas& canvas, const NumberCard& page);

} // namespace triptych::ui::links
