#pragma once

#include "ui/common/testing/test_design.h"

#include <deque>
#include <map>

namespace triptych::ui {

/// One input, and what a program made of it.
struct Trial {
    TestBoard board;
    TestResult result{};

    [[nodiscard]] bool failed() const { return result.verdict != TestVerdict::Right; }
};

/// Runs a program, stopping it at `timeFactor` times its time limit. It is called from several threads.
using ProgramRunner = std::function<TestResult(const PreparedTest& test, int timeFactor)>;

/// Every run of one program. No input is run twice.
class Trials {
public:
    Trials(const PuzzleDescription& puzzle, ProgramRunner runner)
        : m_puzzle(puzzle), m_runner(std::move(runner)) {}

    /// Runs the boards side by side, and returns their trials in the same order. Empty boards are left out.
    std::vector<const Trial*> run(std::vector<TestBoard> boards, int timeFactor);

    [[nodiscard]] const std::deque<Trial>& all() const { return m_trials; }
    /// Why some run could not be made, as after a stop request. No result can then be trusted.
    [[nodiscard]] const std::optional<QString>& error() const { return m_error; }

private:
    const PuzzleDescription& m_puzzle;
    ProgramRunner m_runner;
    std::deque<Trial> m_trials;
    std::map<std::string, const Trial*> m_byInput;
    std::optional<QString> m_error;
};

} // namespace triptych::ui
