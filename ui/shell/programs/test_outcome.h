#pragma once

#include "ui/common/testing/hunt.h"
#include "ui/paint/theme.h"

namespace triptych::ui {

/// What came of testing a program, in words.
struct TestOutcome {
    Tone tone = Tone::Plain;
    /// A sentence or two.
    QString summary{};
    /// For fixed-width type: the compiler's words, the input and both answers, or what was tried.
    QString details{};
    std::optional<FoundFailure> failure{};
    /// Only the details say what is wrong.
    bool needsDetails = false;
};

/// Compiles the program and hunts for a failing input. It is slow, and any thread may call it.
[[nodiscard]] TestOutcome testProgram(const QString& path, const PuzzleDescription& puzzle,
                                      const RunSettings& settings, HuntOptions options);

} // namespace triptych::ui
