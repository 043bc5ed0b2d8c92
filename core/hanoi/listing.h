#pragma once

#include "core/hanoi/timeline.h"

#include <functional>
#include <string_view>

namespace triptych::hanoi {

/// Takes whole lines, up to a few hundred kilobytes at a time. Returns false to refuse any more.
using TextSink = std::function<bool(std::string_view)>;

/// Writes the task's output, lines such as `1. 1-> 2`, in constant memory: up to `count` moves, leaving out
/// the first `skipped`. Returns false if the sink refused.
bool listMoves(const Timeline& timeline, StepNumber skipped, StepNumber count, const TextSink& sink);

} // namespace triptych::hanoi
