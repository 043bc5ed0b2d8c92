#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <functional>
#include <optional>
#include <string>

/// Benchmarks, and the targets that the closing table holds them to.
namespace triptych::bench {

/// `describe` runs once the application and the options exist. It calls `measure` and the `expect` functions.
bool addSuite(void (*describe)());

/// Registers a benchmark by a name such as "knights/solve". Its time is by the wall clock.
benchmark::internal::Benchmark* measure(const std::string& name, std::function<void(benchmark::State&)> body);

/// The value of `--NAME=VALUE` or `--NAME VALUE` on the command line, which `help` explains in `--help`.
[[nodiscard]] std::optional<std::string> option(const std::string& name, const std::string& help);

/// The time of `baseline` over that of `name` should be at least `times`. Without `times` it is only shown.
void expectFaster(const std::string& label, const std::string& name, const std::string& baseline,
                  std::optional<double> times);

/// One iteration of `name` should take no longer than `budget`. Without a budget it is only shown.
void expectWithin(const std::string& label, const std::string& name,
                  std::optional<std::chrono::duration<double>> budget);

struct Bounds {
    std::optional<double> atLeast{};
    std::optional<double> atMost{};
    std::string unit{};
};

/// `state.counters[counter]` of `name` should lie within the bounds.
void expectCounter(const std::string& label, const std::string& name, const std::string& counter,
                   const Bounds& bounds);

/// Runs the suites and prints the table. The result is the exit code: 1 for a missed target.
[[nodiscard]] int runSuites(int argc, char** argv);

} // namespace triptych::bench

#define TRIPTYCH_BENCH(describe) static const bool describe##Added = ::triptych::bench::addSuite(describe);
