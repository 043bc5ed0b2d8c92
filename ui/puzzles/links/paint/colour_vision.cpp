#include "ui/puzzles/links/paint/colour_vision.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace triptych::ui::links {
namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

Triple times(const Matrix& matrix, const Triple& vector) {
    Triple product{};
    std::ranges::transform(matrix, product.begin(), [&](const Triple& row) {
        return std::inner_product(row.begin(), row.end(), vector.begin(), 0.0);
    });
    return product;
}

} // namespace

Appearance appearanceOf(const QColor& colour) {
    // Normal vision, and the models of Machado, Oliveira and Fernandes for protanopia, deuteranopia and
    // tritanopia.
    constexpr std::array<Matrix, 4> viewers{
        Matrix{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
        Matrix{{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
        Matrix{{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
        Matrix{{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}}}};
    constexpr Matrix toCones{{{0.4122, 0.5363, 0.0514}, {0.2119, 0.6807, 0.1074}, {0.0883, 0.2817, 0.6300}}};
    constexpr Matrix toOklab{
        {{0.2105, 0.7936, -0.0041}, {1.9780, -2.4286, 0.4506}, {0.0259, 0.7828, -0.8087}}};
    const Triple light{std::pow(colour.redF(), 2.2), std::pow(colour.greenF(), 2.2),
                       std::pow(colour.blueF(), 2.2)};
    Appearance appearance{};
    std::ranges::transform(viewers, appearance.begin(), [&](const Matrix& viewer) {
        Triple seen = times(viewer, light);
        std::ranges::transform(seen, seen.begin(), [](double part) { return std::clamp(part, 0.0, 1.0); });
        seen = times(toCones, seen);
        std::ranges::transform(seen, seen.begin(), [](double part) { return std::cbrt(part); });
        return times(toOklab, seen);
    });
    return appearance;
}

double distanceBetween(const Appearance& one, const Appearance& other) {
    double least = 1;
    for (std::size_t viewer = 0; viewer < one.size(); ++viewer) {
        const Triple& a = one[viewer];
        const Triple& b = other[viewer];
        least = std::min(least, std::hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]));
    }
    return least;
}

} // namespace triptych::ui::links
