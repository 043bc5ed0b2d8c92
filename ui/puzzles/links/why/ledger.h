#pragma once

#include "ui/paint/canvas.h"

#include <QString>

#include <optional>
#include <vector>

class QPainter;

namespace triptych::ui::links {

struct LedgerRow {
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

struct LedgerPage {
    QString title;
    std::vector<LedgerRow> rows;
};

/// Paints a card of labelled numbers that fills the canvas.
void drawLedger(QPainter& painter, const Canvas& canvas, const LedgerPage& page);

} // namespace triptych::ui::links
