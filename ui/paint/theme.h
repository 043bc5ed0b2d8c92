#pragma once

#include <QColor>

namespace triptych::ui {

/// The neutral colours and the one accent. A puzzle adds its own, choosing by the three flags.
struct Theme {
    bool dark = false;
    /// For a projector: strong lines, no faint tints.
    bool highContrast = false;
    /// For paper: black, white and light greys, so nothing may depend on hue.
    bool monochrome = false;

    QColor background;
    /// Panels and cards, which lie on the background.
    QColor surface;
    /// Wells and hovered things, which lie on a surface.
    QColor inset;
    QColor line;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor bad;

    friend bool operator==(const Theme&, const Theme&) = default;
};

[[nodiscard]] Theme lightTheme();
[[nodiscard]] Theme darkTheme();
[[nodiscard]] Theme printTheme();
[[nodiscard]] Theme withHighContrast(Theme theme);

/// What a message or a figure means for the person reading it.
enum class Tone { Plain, Good, Warning, Bad };

[[nodiscard]] QColor colourOf(Tone tone, const Theme& theme);
/// `from` at 0, `to` at 1.
[[nodiscard]] QColor mixed(const QColor& from, const QColor& to, double share);
[[nodiscard]] QColor faded(QColor colour, double opacity);
/// Near-black or white, whichever reads better on `fill`.
[[nodiscard]] QColor inkOn(const QColor& fill);

} // namespace triptych::ui
