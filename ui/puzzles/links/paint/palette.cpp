#include "ui/puzzles/links/paint/palette.h"

#include "core/links/editing.h"

#include <array>
#include <cmath>

namespace triptych::ui::links {

namespace {

/// In the order of `labelLetters`.
/// Of middling lightness, to stand on white and on black. The earlier ones are the furthest apart.
constexpr std::array<QRgb, 26> chosenColours{
    0xE0352F, 0x259B48, 0x2A6BE0, 0xEDC213, 0xF5821F, 0x9145CF, 0x1BBCD6, 0xF061B0, 0x96603A,
    0x9BCB2D, 0xA8234F, 0x0F8577, 0x6C7F99, 0xF59F8B, 0xB29BF2, 0x4A45A8, 0x85841C, 0xCF2BC6,
    0x5CD6A1, 0x7DB4F5, 0xC9A36B, 0x3E6E35, 0x84508A, 0xBD5310, 0x1F6F9C, 0xC97B8E};

QColor nthColour(int number) {
    if (number < std::ssize(chosenColours)) {
        return chosenColours[number];
    }
    // Each golden-ratio turn of the hue falls in the widest gap left.
    constexpr std::array lightness{0.42F, 0.66F, 0.53F};
    constexpr std::array saturation{0.78F, 0.5F};
    const auto hue = static_cast<float>(std::fmod(number * 0.6180339887, 1.0));
    return QColor::fromHslF(hue, saturation[number % 2], lightness[number % 3]).toRgb();
}

QColor baseColour(const QString& label, bool hasCapitalTwin) {
    if (const int number = label.toInt(); number > 0) {
        return nthColour(number - 1);
    }
    const auto letter = static_cast<int>(
        QLatin1StringView(labelLetters.data(), labelLetters.size()).indexOf(label.toUpper()));
    if (letter < 0) {
        return nthColour(label.isEmpty() ? 0 : label.front().unicode());
    }
    return nthColour(hasCapitalTwin ? letter + static_cast<int>(labelLetters.size()) : letter);
}

QColor suitedTo(const Theme& theme, const QColor& colour) {
    if (theme.monochrome) {
        return theme.text;
    }
    if (theme.dark) {
        return mixed(colour, Qt::white, theme.highContrast ? 0.16 : 0.08);
    }
    return theme.highContrast ? mixed(colour, Qt::black, 0.1) : colour;
}

} // namespace

Palette::Palette(const links::Draft& draft) {
    for (const links::Pair& pair : draft.puzzle.pairs) {
        m_labels += QString::fromStdString(pair.label);
    }
    for (const links::LoneEnd& end : draft.loneEnds) {
        m_labels += QString::fromStdString(end.label);
    }
    for (const QString& label : std::as_const(m_labels)) {
        const QString capital = label.toUpper();
        m_colours.push_back(baseColour(label, capital != label && m_labels.contains(capital)));
    }
}

QColor Palette::colourOf(int pair, const Theme& theme) const {
    return pair < 0 ? mixed(theme.mutedText, theme.surface, 0.4) : suitedTo(theme, m_colours[pair]);
}

QColor Palette::colourOfLabel(const QString& label, const Theme& theme) {
    return suitedTo(theme, baseColour(label, false));
}

} // namespace triptych::ui::links
