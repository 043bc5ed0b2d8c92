#pragma once

#include <functional>

namespace triptych::ui {

/// How many threads `forEachInParallel` uses at most: one per core.
[[nodiscard]] int workerCount();

/// Calls `work` once for each index below `count`, starting them in order. The calling thread takes part,
/// so the work is done even if no other thread can start. After an exception no more work starts, and the
/// exception is thrown here.
void forEachInParallel(int count, const std::function<void(int index)>& work);

} // namespace triptych::ui
