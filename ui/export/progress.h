#pragma once

#include <functional>
#include <stop_token>

class QIODevice;

namespace triptych::ui {

/// How an export reports its progress, and learns that it has been cancelled.
struct Progress {
    std::stop_token stop{};
    /// Called on the export's own thread.
    std::function<void(int percent)> report{};

    /// Returns whether to go on.
    [[nodiscard]] bool reach(std::size_t done, std::size_t total) const {
        if (report) {
            report(static_cast<int>(100 * done / total));
        }
        return !stop.stop_requested();
    }
};

} // namespace triptych::ui
