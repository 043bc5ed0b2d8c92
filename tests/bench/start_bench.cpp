#include "tests/bench/harness.h"
#include "tests/bench/process.h"

namespace triptych::bench {
namespace {

void measureStart(benchmark::State& state) {
    const Command solve{.arguments = {"solve"}, .input = "4\nR...\nG.G.\nR...\n..BB\n"};
    for ([[maybe_unused]] auto iteration : state) {
        const std::optional<Duel> times = timeInTurn(solve, {.program = TRIPTYCH_EMPTY_PROGRAM}, 300);
        if (!times) {
            state.SkipWithError("A program failed.");
            return;
        }
        state.counters["ours"] = times->first.count();
        state.counters["empty"] = times->second.count();
        state.counters["ratio"] = times->first / times->second;
    }
}

void describeStart() {
    measure("start", measureStart)->Iterations(1);
    expectCounter("start, solving a 4x4 grid", "start", "ours", {.unit = "ms"});
    expectCounter("start, over an empty program that links QtCore", "start", "ratio",
                  {.atMost = 1.25, .unit = "x"});
}

} // namespace

TRIPTYCH_BENCH(describeStart)

} // namespace triptych::bench
