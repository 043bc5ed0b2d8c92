#pragma once

namespace triptych {

/// How a solve ended. Only a proof yields `Impossible`.
enum class Outcome { Solved, Impossible, OutOfTime, Cancelled };

} // namespace triptych
