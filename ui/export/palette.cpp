#include "ui/export/palette.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

namespace triptych::ui {

namespace {

struct SampledColour {
    QRgb colour = 0;
    double weight = 0;
    /// The weight times the distance to the nearest colour chosen so far.
    double need = 0;
};

/// Squared, and weighted roughly as the eye does.
int colourDistance(QRgb a, QRgb b) {
    const int red = qRed(a) - qRed(b);
    const int green = qGreen(a) - qGreen(b);
    const int blue = qBlue(a) - qBlue(b);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

} // namespace

void PaletteChooser::sample(const QImage& image) {
    for (int row = 0; row < image.height(); ++row) {
        const auto* pixel = reinterpret_cast<const QRgb*>(image.constScanLine(row));
        const QRgb* const end = pixel + image.width();
        while (pixel != end) {
            const QRgb* const start = pixel;
            while (pixel != end && *pixel == *start) {
                ++pixel;
            }
            m_pixelCounts[*start] += pixel - start;
        }
    }
}

QList<QRgb> PaletteChooser::choose(int mostColours) const {
    // The square root lets the few pixels of smoothed edges compete with the many of a background.
    std::vector<SampledColour> candidates;
    for (const auto& [colour, count] : m_pixelCounts.asKeyValueRange()) {
        const double weight = std::sqrt(static_cast<double>(count));
        candidates.push_back({colour, weight, weight * std::numeric_limits<int>::max()});
    }
    // A hash's order differs from run to run, and ties must not.
    std::ranges::sort(candidates, {}, &SampledColour::colour);

    QList<QRgb> palette;
    while (palette.size() < std::min<qsizetype>(mostColours, std::ssize(candidates))) {
        const QRgb neediest = std::ranges::max(candidates, {}, &SampledColour::need).colour;
        palette.append(neediest);
        for (SampledColour& candidate : candidates) {
            candidate.need =
                std::min(candidate.need, candidate.weight * colourDistance(candidate.colour, neediest));
        }
    }
    return palette;
}

} // namespace triptych::ui
