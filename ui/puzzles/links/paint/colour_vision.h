#pragma once

#include <QColor>

#include <array>

namespace triptych::ui::links {

/// A colour in Oklab, as each kind of viewer sees it: with normal vision, or lacking one kind of cone.
using Appearance = std::array<std::array<double, 3>, 4>;

[[nodiscard]] Appearance appearanceOf(const QColor& colour);
/// How far apart two colours look to whoever sees them most alike. Black and white are 1 apart.
[[nodiscard]] double distanceBetween(const Appearance& one, const Appearance& other);
/// Colours that are closer than this are easily confused.
inline constexpr double leastColourDistance = 0.08;

} // namespace triptych::ui::links
