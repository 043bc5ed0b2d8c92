#pragma once

#include <functional>
#include <stop_token>

namespace triptych::ui {

/// Hands a closure to the GUI thread, which runs it unless the job has gone stale. Any thread may call it.
using Deliver = std::function<void(std::function<void()>)>;

/// Work for another thread. It uses only values that it owns, and reaches its stage or workbench only inside
/// what it delivers. After the person presses Stop, what it delivers still arrives.
using Job = std::function<void(const std::stop_token& stop, const Deliver& deliver)>;

} // namespace triptych::ui
