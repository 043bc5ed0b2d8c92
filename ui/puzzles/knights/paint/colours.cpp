#include "ui/puzzles/knights/paint/colours.h"

#include <algorithm>
#include <array>

namespace triptych::ui::knights {

BoardColours boardColours(const Theme& theme) {
    if (theme.monochrome) {
        return {.lightSquare = Qt::white,
                .darkSquare = 0xDEDEDE,
                .outline = Qt::black,
                .king = Qt::white,
                .kingRoute = 0x777777,
                .crowd = 0x555555,
                .meeting = Qt::black,
                .lastMove = faded(Qt::black, 0.18)};
    }
    if (theme.dark) {
        return {.lightSquare = theme.highContrast ? 0x44474E : 0x4A4F5A,
                .darkSquare = theme.highContrast ? 0x1C1D21 : 0x383C45,
                .outline = 0x101114,
                .king = 0xFFD04D,
                .kingRoute = 0xFFD04D,
                .crowd = 0x9096A3,
                .meeting = 0x5FD97A,
                .lastMove = faded(0xE6D200, 0.22)};
    }
    return {.lightSquare = theme.highContrast ? 0xFFFFFF : 0xF5ECD9,
            .darkSquare = theme.highContrast ? 0xD3C7B0 : 0xD8C3A0,
            .outline = 0x26221C,
            .king = 0xFFC933,
            .kingRoute = 0xC98500,
            .crowd = 0x9EA0A6,
            .meeting = 0x1E8438,
            .lastMove = faded(0xE6D200, 0.36)};
}

QColor knightColour(int knight, const Theme& theme) {
    // Gold and green are left to the king and the meeting square.
    static constexpr std::array<QRgb, 8> onLight{0x2F74D0, 0xD1452E, 0x8A4FC7, 0x0E8F94,
                                                 0xD0448F, 0x5B6678, 0x8F5A2B, 0x4444B8};
    static constexpr std::array<QRgb, 8> onDark{0x6FB1FF, 0xFF8670, 0xC49BFF, 0x4FD4D4,
                                                0xFF8FCB, 0xC9CDD6, 0xD9A679, 0x9A9AFF};
    if (theme.monochrome) {
        return 0x3A3A3A;
    }
    return (theme.dark ? onDark : onLight)[knight % onLight.size()];
}

QColor heatColour(double share, const Theme& theme) {
    if (theme.monochrome) {
        return mixed(Qt::white, 0xA0A0A0, share);
    }
    static constexpr std::array<QRgb, 10> viridis{0xFDE725, 0xB5DE2B, 0x6ECE58, 0x35B779, 0x1F9E89,
                                                  0x26828E, 0x31688E, 0x3E4989, 0x482878, 0x440154};
    const double place = std::clamp(share, 0.0, 1.0) * (viridis.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), viridis.size() - 2);
    return mixed(viridis[stop], viridis[stop + 1], place - static_cast<double>(stop));
}

} // namespace triptych::ui::knights
