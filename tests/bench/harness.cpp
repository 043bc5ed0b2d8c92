#include "tests/bench/harness.h"

#include "tests/bench/scoreboard.h"

#include <algorithm>
#include <iostream>

namespace triptych::bench {
namespace {

struct Harness {
    std::vector<void (*)()> suites;
    /// What `option` has not taken goes to Google Benchmark.
    std::vector<std::string> arguments;
    std::map<std::string, std::optional<std::string>> options;
    std::string help;
    Scoreboard scoreboard;
};

Harness& harness() {
    static Harness instance;
    return instance;
}

std::optional<std::string> takeArgument(const std::string& flag) {
    std::vector<std::string>& arguments = harness().arguments;
    for (auto at = arguments.begin(); at != arguments.end(); ++at) {
        const bool joined = at->starts_with(flag + '=');
        if (joined || (*at == flag && at + 1 != arguments.end())) {
            std::string value = joined ? at->substr(flag.size() + 1) : at[1];
            arguments.erase(at, at + (joined ? 1 : 2));
            return value;
        }
    }
    return std::nullopt;
}

} // namespace

bool addSuite(void (*describe)()) {
    harness().suites.push_back(describe);
    return true;
}

benchmark::internal::Benchmark* measure(const std::string& name,
                                        std::function<void(benchmark::State&)> body) {
    return benchmark::RegisterBenchmark(name.c_str(), std::move(body))
        ->UseRealTime()
        ->Unit(benchmark::kMicrosecond);
}

std::optional<std::string> option(const std::string& name, const std::string& help) {
    const auto [entry, isNew] = harness().options.try_emplace(name);
    if (isNew) {
        entry->second = takeArgument("--" + name);
        harness().help += "  --" + name + "=VALUE\n        " + help + '\n';
    }
    return entry->second;
}

void expectFaster(const std::string& label, const std::string& name, const std::string& baseline,
                  std::optional<double> times) {
    const auto ratio = [name, baseline](const Scoreboard& board) -> std::optional<double> {
        const auto ours = board.figure(name, Scoreboard::seconds);
        const auto theirs = board.figure(baseline, Scoreboard::seconds);
        return ours && theirs ? std::optional(*theirs / *ours) : std::nullopt;
    };
    harness().scoreboard.addRow({label, ratio, {.atLeast = times, .unit = "x"}});
}

void expectWithin(const std::string& label, const std::string& name,
                  std::optional<std::chrono::duration<double>> budget) {
    const auto milliseconds = [name](const Scoreboard& board) -> std::optional<double> {
        const auto seconds = board.figure(name, Scoreboard::seconds);
        return seconds ? std::optional(*seconds * 1000) : std::nullopt;
    };
    const auto limit = budget ? std::optional(budget->count() * 1000) : std::nullopt;
    harness().scoreboard.addRow({label, milliseconds, {.atMost = limit, .unit = "ms"}});
}

void expectCounter(const std::string& label, const std::string& name, const std::string& counter,
                   const Bounds& bounds) {
    const auto value = [name, counter](const Scoreboard& board) { return board.figure(name, counter); };
    harness().scoreboard.addRow({label, value, bounds});
}

int runSuites(int argc, char** argv) {
    Harness& state = harness();
    state.arguments.assign(argv, argv + argc);
    for (const auto describe : state.suites) {
        describe();
    }
    if (std::ranges::count(state.arguments, "--help") > 0) {
        std::cout << "Triptych's own options:\n" << state.help << '\n';
    }

    std::vector<char*> remaining;
    remaining.reserve(state.arguments.size());
    for (std::string& argument : state.arguments) {
        remaining.push_back(argument.data());
    }
    int count = static_cast<int>(remaining.size());
    benchmark::Initialize(&count, remaining.data());
    if (benchmark::ReportUnrecognizedArguments(count, remaining.data()) ||
        benchmark::RunSpecifiedBenchmarks(&state.scoreboard) == 0) {
        return 2;
    }
    benchmark::Shutdown();
    return state.scoreboard.printTable(std::cout) ? 0 : 1;
}

} // namespace triptych::bench
