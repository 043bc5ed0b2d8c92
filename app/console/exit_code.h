#pragma once

#include "ui/common/files/file_result.h"

#include <QString>

namespace triptych::app {

enum class ExitCode {
    Success = 0,
    /// There is no full answer, or the answer gets less than full marks.
    FallsShort = 1,
    Unusable = 2,
    OutOfTime = 3,
    /// These three are what a shell reports for a program that the signal ends.
    Interrupted = 130,
    PipeClosed = 141,
    Terminated = 143,
};

/// Thrown to end the program from any depth. `main` prints the message, if there is one, on standard error.
struct Exit {
    ExitCode code = ExitCode::Unusable;
    QString message{};
};

/// The value, or else an `Exit` with the error as its message.
template <typename Value>
Value orExit(ui::FileResult<Value> result) {
    if (!result) {
        throw Exit{.message = result.error()};
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

} // namespace triptych::app
