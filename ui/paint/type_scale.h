#pragma once

#include <cmath>
#include <initializer_list>

namespace triptych::ui {

/// The only text sizes, in pixels, for widgets and painted figures alike.
struct TypeScale {
    double body = 14;

    /// Labels, code and figures. Nothing that has to be read is smaller.
    [[nodiscard]] double caption() const { return std::round(body * 6 / 7); }
    [[nodiscard]] double large() const { return std::round(body * 8 / 7); }
    [[nodiscard]] double title() const { return std::round(body * 10 / 7); }

    /// The largest size that is at most `limit`, or else the smallest.
    [[nodiscard]] double upTo(double limit) const {
        for (const double size : {title(), large(), body}) {
            if (size <= limit) {
                return size;
            }
        }
        return caption();
    }
};

} // namespace triptych::ui
