#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

/// Whole processes, start-up included.
namespace triptych::bench {

struct Command {
    /// By default, the triptych-cli of this build.
    std::string program = TRIPTYCH_CLI;
    std::vector<std::string> arguments{};
    /// Its standard input.
    std::string input{};
    /// Otherwise standard output goes to the null device.
    bool keepOutput = true;
    std::chrono::milliseconds patience = std::chrono::minutes(1);
};

struct Finished {
    /// Nothing if it did not start, crashed, or outlasted the patience.
    std::optional<int> exitCode;
    std::string output;
    std::string errors;
    std::chrono::duration<double> time{};
};

/// Splits a command line as a shell would at spaces and double quotes.
[[nodiscard]] Command commandFrom(const std::string& line);

[[nodiscard]] Finished runProcess(const Command& command);

struct Duel {
    std::chrono::duration<double, std::milli> first;
    std::chrono::duration<double, std::milli> second;
};

/// The median times of two commands that run in turn. Nothing unless both always exit with 0.
[[nodiscard]] std::optional<Duel> timeInTurn(const Command& first, const Command& second, int rounds);

/// Runs it once under GNU time. Infinite if that fails, so that no budget is met by accident.
[[nodiscard]] double peakMegabytes(Command command);

} // namespace triptych::bench
