#pragma once

#include "app/console/exit_code.h"
#include "core/catalog/catalog.h"
#include "core/common/step_number.h"

#include <chrono>

/// What `solve` prints for each puzzle. Standard output is the same in every language.
namespace triptych::app {

struct AnswerOptions {
    bool routes = false;
    std::chrono::milliseconds timeLimit{};
    bool countOnly = false;
    /// Counted from 1.
    std::optional<StepNumber> firstMove{};
    std::optional<StepNumber> moveCount{};
};

[[nodiscard]] ExitCode printAnswer(const knights::Puzzle& puzzle, const AnswerOptions& options);
[[nodiscard]] ExitCode printAnswer(const links::Puzzle& puzzle, const AnswerOptions& options);
[[nodiscard]] ExitCode printAnswer(const hanoi::Puzzle& puzzle, const AnswerOptions& options);

} // namespace triptych::app
