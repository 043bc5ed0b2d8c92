#include "ui/paint/theme.h"

#include <algorithm>
#include <cmath>

namespace triptych::ui {

Theme lightTheme() {
    return {.background = 0xEFEDE8,
            .surface = 0xFFFFFF,
            .inset = 0xF1EFEA,
            .line = 0xD6D2C9,
            .text = 0x23211D,
            .mutedText = 0x69655C,
            .accent = 0x1F66C7,
            .onAccent = 0xFFFFFF,
            .good = 0x23782F,
            .warning = 0x9A5B00,
            .bad = 0xC22B2B};
}

Theme darkTheme() {
    return {.dark = true,
            .background = 0x17181B,
            .surface = 0x232529,
            .inset = 0x30333A,
            .line = 0x41454D,
            .text = 0xE9E8E4,
            .mutedText = 0xA3A5AB,
            .accent = 0x66A8FF,
            .onAccent = 0x0C1626,
            .good = 0x6FCF7C,
            .warning = 0xF0B44C,
            .bad = 0xFF7B72};
}

Theme printTheme() {
    Theme theme = withHighContrast(lightTheme());
    theme.monochrome = true;
    theme.inset = QColor(0xEEEEEE);
    theme.accent = theme.good = theme.warning = theme.bad = Qt::black;
    return theme;
}

Theme withHighContrast(Theme theme) {
    theme.highContrast = true;
    theme.background = theme.surface = theme.dark ? Qt::black : Qt::white;
    theme.text = theme.dark ? Qt::white : Qt::black;
    theme.mutedText = mixed(theme.text, theme.background, 0.2);
    theme.line = mixed(theme.text, theme.background, 0.5);
    for (QColor* colour : {&theme.accent, &theme.good, &theme.warning, &theme.bad}) {
        *colour = mixed(*colour, theme.text, 0.15);
    }
    return theme;
}

QColor colourOf(Tone tone, const Theme& theme) {
    switch (tone) {
    case Tone::Good:
        return theme.good;
    case Tone::Warning:
        return theme.warning;
    case Tone::Bad:
        return theme.bad;
    case Tone::Plain:
        break;
    }
    return theme.text;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](int a, int b) { return qRound(std::lerp(a, b, std::clamp(share, 0.0, 1.0))); };
    return {mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue()),
            mix(from.alpha(), to.alpha())};
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(colour.alphaF() * static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

QColor inkOn(const QColor& fill) {
    const double luminance = 0.2126 * std::pow(fill.redF(), 2.2) + 0.7152 * std::pow(fill.greenF(), 2.2) +
                             0.0722 * std::pow(fill.blueF(), 2.2);
    return luminance > 0.25 ? QColor(0x141414) : QColor(Qt::white);
}

} // namespace triptych::ui
