#include "ui/puzzles/links/paint/palette.h"

#include "core/links/editing.h"
#include "ui/puzzles/links/paint/colour_vision.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <set>

namespace triptych::ui::links {

namespace {

/// In the order of `labelLetters`.
/// Of middling lightness, to stand on white and on black. The earlier ones are the furthest apart.
constexpr std::array<QRgb, 26> chosenColours{
    0xC62828, 0x1FA776, 0x2A5FE0, 0xF2D024, 0xF5821F, 0x9145CF, 0x1BBCD6, 0xF061B0, 0x96603A,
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

/// For each two colours, how much too alike they are, in whichever theme is worse.
std::vector<std::vector<double>> likenessOf(const std::vector<QColor>& colours) {
    std::vector likeness(colours.size(), std::vector<double>(colours.size()));
    for (const Theme& theme : {lightTheme(), darkTheme()}) {
        std::vector<Appearance> seen;
        for (const QColor& colour : colours) {
            seen.push_back(appearanceOf(suitedTo(theme, colour)));
            const std::size_t last = seen.size() - 1;
            for (std::size_t other = 0; other < last; ++other) {
                const double lack = leastColourDistance - distanceBetween(seen[last], seen[other]);
                likeness[last][other] = likeness[other][last] = std::max(likeness[last][other], lack);
            }
        }
    }
    return likeness;
}

std::vector<std::set<int>> touchingPairs(const links::Drawing& drawing) {
    std::vector<std::set<int>> touching(drawing.paths().size());
    const GridSize size = drawing.puzzle().size;
    for (int index = 0; index < size.area(); ++index) {
        const auto pair = drawing.pairAt(size.cellAt(index));
        for (const Side side : {Right, Down}) {
            if (const auto other = drawing.pairAt(neighbour(size.cellAt(index), side));
                pair && other && pair != other) {
                touching[*pair].insert(*other);
                touching[*other].insert(*pair);
            }
        }
    }
    return touching;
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

void Palette::separateNeighbours(const links::Drawing& drawing) {
    constexpr int mostColours = 64;
    const int pairs = static_cast<int>(drawing.paths().size());
    if (pairs > mostColours) {
        return;
    }
    // The colours after the pairs' own are spares.
    std::vector<QColor> pool(m_colours.begin(), m_colours.begin() + pairs);
    for (int number = 0; std::ssize(pool) < std::min(2 * pairs + 4, mostColours); ++number) {
        if (std::ranges::count(pool, nthColour(number)) == 0) {
            pool.push_back(nthColour(number));
        }
    }
    const auto likeness = likenessOf(pool);
    std::vector<std::set<int>> touching = touchingPairs(drawing);
    touching.resize(pool.size());
    std::vector<int> chosen(pool.size());
    std::iota(chosen.begin(), chosen.end(), 0);

    const auto clashOf = [&](int pair) {
        return std::accumulate(touching[pair].begin(), touching[pair].end(), 0.0, [&](double sum, int other) {
            return sum + likeness[chosen[pair]][chosen[other]];
        });
    };
    const auto isNamed = [&](int pair) {
        return pair < pairs && m_labels[pair].size() == 1 && QStringView(u"RGBYO").contains(m_labels[pair]);
    };
    const auto exchangeHelps = [&](int pair, int other) {
        const double before = clashOf(pair) + clashOf(other);
        std::swap(chosen[pair], chosen[other]);
        const bool helps =
            !isNamed(pair) && !isNamed(other) && clashOf(pair) + clashOf(other) < before - 1e-9;
        if (!helps) {
            std::swap(chosen[pair], chosen[other]);
        }
        return helps;
    };
    for (bool improved = true; std::exchange(improved, false);) {
        for (int pair = 0; pair < pairs; ++pair) {
            for (int other = 0; other < std::ssize(pool) && clashOf(pair) > 0; ++other) {
                improved |= exchangeHelps(pair, other);
            }
        }
    }
    std::transform(chosen.begin(), chosen.begin() + pairs, m_colours.begin(),
                   [&](int index) { return pool[index]; });
}

QColor Palette::colourOf(int pair, const Theme& theme) const {
    return pair < 0 ? mixed(theme.mutedText, theme.surface, 0.4) : suitedTo(theme, m_colours[pair]);
}

QColor Palette::colourOfLabel(const QString& label, const Theme& theme) {
    return suitedTo(theme, baseColour(label, false));
}

} // namespace triptych::ui::links
