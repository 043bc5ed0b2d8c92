#pragma once

#include <functional>
#include <memory>
#include <stop_token>

namespace triptych::ui {

struct Edit;

/// Runs on the GUI thread, unless its job has gone stale, and says what to do with the job's result.
using Delivery = std::function<Edit()>;
/// Any thread may call it.
using Deliver = std::function<void(Delivery)>;

/// Work for another thread. It uses only values that it owns, and touches a view's model only inside a
/// delivery. What it delivers after the person presses Stop still arrives.
using Job = std::function<void(const std::stop_token& stop, const Deliver& deliver)>;

/// A job that calls `compute(stop)` on another thread, and then `use(result)` on the GUI thread.
template <typename Compute, typename Use>
[[nodiscard]] Job inBackground(Compute compute, Use use) {
    return [work = std::move(compute), finish = std::move(use)](const std::stop_token& stop,
                                                                const Deliver& deliver) {
        const auto result = std::make_shared<decltype(work(stop))>(work(stop));
        deliver([finish, result] { return finish(std::move(*result)); });
    };
}

} // namespace triptych::ui
