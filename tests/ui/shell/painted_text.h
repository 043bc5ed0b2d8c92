#pragma once

#include <QList>
#include <QString>

namespace triptych::tests {

class WindowDriver;

/// A run of text as it reaches the screen.
struct PaintedText {
    QString text;
    /// In pixels, after any scaling.
    double size = 0;
};

/// All that the window's widgets and its view's painters write at this moment.
[[nodiscard]] QList<PaintedText> textOnShow(WindowDriver& driver);

} // namespace triptych::tests
