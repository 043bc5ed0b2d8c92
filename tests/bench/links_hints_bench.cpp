#include "core/common/random.h"
#include "core/links/deduction/reasoned_hint.h"
#include "core/links/generator.h"
#include "core/links/scoring.h"
#include "tests/bench/harness.h"

#include <algorithm>
#include <thread>

namespace triptych::bench {
namespace {

using namespace std::chrono_literals;

template <typename Work>
double millisecondsOf(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

struct HintTimes {
    std::vector<double> firstPresses;
    /// Where the first press only suspected a mark, the second searches on.
    std::vector<double> longerSearches;
    int undecided = 0;
};

bool onlySuspects(const links::ReasonedHint& hint) {
    return hint.blame && hint.blame->certainty == links::Blame::Certainty::Suspected;
}

/// Solves a board by hints alone, with a stray link before every tenth, and adds each hint's time.
void timeHints(const links::Generated& board, HintTimes& times) {
    const GridSize size = board.puzzle.size;
    links::Solution known;
    known.outcome = Outcome::Solved;
    known.answer = links::answerFrom(size, board.paths);
    links::Timeline line(board.puzzle);
    Random random(1);
    for (int count = 1; !line.finalState().isFull(); ++count) {
        if (count % 10 == 0) {
            const Cell cell = size.cellAt(random.below(size.area()));
            line.append({links::nobody,
                         {cell, neighbour(cell, links::allSides[random.below(4)])},
                         links::Tool::Fragment});
        }
        links::ReasonedHint hint;
        const auto timeWith = [&](links::Patience patience) {
            return millisecondsOf(
                [&] { hint = links::reasonedHint(line, line.length(), known, {}, patience); });
        };
        times.firstPresses.push_back(timeWith(links::Patience::Brief));
        if (onlySuspects(hint)) {
            times.longerSearches.push_back(timeWith(links::Patience::UntilTimeLimit));
            times.undecided += onlySuspects(hint) ? 1 : 0;
        }
        if (hint.strokes.empty()) {
            return;
        }
        for (const links::Stroke& stroke : hint.strokes) {
            line.append(stroke);
        }
        known.answer = hint.cover.value_or(known.answer);
    }
}

void measureHints(benchmark::State& state) {
    HintTimes all;
    for ([[maybe_unused]] auto iteration : state) {
        for (const int side : {7, 10, 12, 14, 15}) {
            for (std::uint64_t seed = 1; seed <= 3; ++seed) {
                timeHints(links::generate({.size = {side, side}, .seed = seed, .unique = true}), all);
            }
        }
    }
    std::vector<double>& times = all.firstPresses;
    std::ranges::sort(times);
    state.counters["hints"] = static_cast<double>(times.size());
    state.counters["median"] = times[times.size() / 2];
    state.counters["p99"] = times[times.size() * 99 / 100];
    state.counters["slowest"] = times.back();
    state.counters["suspected"] = static_cast<double>(all.longerSearches.size());
    state.counters["longest"] = all.longerSearches.empty() ? 0 : std::ranges::max(all.longerSearches);
    state.counters["undecided"] = all.undecided;
}

void measureUnique(benchmark::State& state) {
    double slowest = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const links::GeneratorOptions options{
                .size = {links::maxUniqueSide, links::maxUniqueSide}, .seed = seed, .unique = true};
            slowest = std::max(slowest,
                               millisecondsOf([&] { benchmark::DoNotOptimize(links::generate(options)); }));
        }
    }
    state.counters["slowest"] = slowest;
}

void measureStop(benchmark::State& state) {
    double slowest = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (const int side : {9, 14, 160}) {
            std::jthread generating([side](const std::stop_token& stop) {
                benchmark::DoNotOptimize(
                    links::generate({.size = {side, side}, .pairs = 2, .unique = true, .stop = stop}));
            });
            std::this_thread::sleep_for(100ms);
            slowest = std::max(slowest, millisecondsOf([&] { generating = {}; }));
        }
    }
    state.counters["slowest"] = slowest;
}

void describeLinksHints() {
    measure("links/hints", measureHints)->Iterations(1);
    expectCounter("links, a reasoned hint up to 15x15, median", "links/hints", "median", {.unit = "ms"});
    expectCounter("links, a reasoned hint up to 15x15, slowest", "links/hints", "slowest",
                  {.atMost = 100, .unit = "ms"});
    expectCounter("links, hints that at first only suspect a mark", "links/hints", "suspected", {});
    expectCounter("links, the longer search for those, slowest", "links/hints", "longest", {.unit = "ms"});
    expectCounter("links, hints that it leaves undecided", "links/hints", "undecided", {});
    measure("links/unique", measureUnique)->Iterations(1);
    expectCounter("links, a unique 14x14, slowest of 10", "links/unique", "slowest",
                  {.atMost = 3000, .unit = "ms"});
    measure("links/stop", measureStop)->Iterations(1);
    expectCounter("links, the generator after Stop", "links/stop", "slowest", {.atMost = 100, .unit = "ms"});
}

} // namespace

TRIPTYCH_BENCH(describeLinksHints)

} // namespace triptych::bench
