#pragma once

#include <QHash>
#include <QImage>

namespace triptych::ui {

/// Chooses one palette for many pictures. Flat colours come out exact, so nothing needs dithering, and what
/// stands still does not shimmer.
class PaletteChooser {
public:
    /// The image has 32 bits a pixel.
    void sample(const QImage& image);
    [[nodiscard]] QList<QRgb> choose(int mostColours) const;

private:
    QHash<QRgb, qint64> m_pixelCounts;
};

} // namespace triptych::ui
