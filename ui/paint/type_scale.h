#pragma once

#include <cmath>

namespace triptych::ui {

/// The only text sizes, in pixels, for widgets and painted figures alike.
struct TypeScale {
    double body = 14;

    /// Labels, code and figures. Nothing that has to be read is smaller.
    [[nodiscard]] double caption() const { return std::round(body * 6 / 7); }
    [[nodiscard]] double large() const { return std::round(body * 8 / 7); }
    [[nodiscard]] double title() const { return std::round(body * 10 / 7); }
};

} // namespace triptych::ui
