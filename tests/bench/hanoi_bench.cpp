#include "core/common/limits.h"
#include "core/common/random.h"
#include "core/hanoi/generator.h"
#include "core/hanoi/listing.h"
#include "core/hanoi/rules.h"
#include "tests/bench/harness.h"
#include "tests/bench/process.h"

#include <QProcess>

#include <cstdio>
#include <memory>

namespace triptych::bench {
namespace {

using namespace std::chrono_literals;

/// The task's example six times over: a few million moves.
hanoi::Puzzle listedTower() {
    hanoi::Puzzle puzzle{{}, hanoi::towerOn(0, 18), hanoi::towerOn(2, 18)};
    for (int repeat = 0; repeat < 6; ++repeat) {
        puzzle.colours.insert(puzzle.colours.end(),
                              {hanoi::Colour::Pink, hanoi::Colour::Brown, hanoi::Colour::White});
    }
    return puzzle;
}

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

std::unique_ptr<std::FILE, FileCloser> openNullDevice() {
    return std::unique_ptr<std::FILE, FileCloser>(std::fopen(qPrintable(QProcess::nullDevice()), "wb"));
}

/// The textbook solution.
struct PrintingRecursion {
    std::vector<hanoi::Colour> colours;
    std::FILE* output = nullptr;
    long long printed = 0;

    void print(hanoi::Peg from, hanoi::Peg to) {
        std::fprintf(output, "%lld. %d-> %d\n", ++printed, from + 1, to + 1);
    }

    void moveTower(std::size_t disks, hanoi::Peg a, hanoi::Peg b) {
        if (disks == 0) {
            return;
        }
        const hanoi::Peg c = hanoi::thirdPeg(a, b);
        if (hanoi::mayMove(colours[disks - 1], {a, b})) {
            moveTower(disks - 1, a, c);
            print(a, b);
            moveTower(disks - 1, c, b);
        } else {
            moveTower(disks - 1, a, b);
            print(a, c);
            moveTower(disks - 1, b, a);
            print(c, b);
            moveTower(disks - 1, a, b);
        }
    }
};

void listByRecursion(benchmark::State& state) {
    const hanoi::Puzzle puzzle = listedTower();
    const auto output = openNullDevice();
    for ([[maybe_unused]] const auto round : state) {
        PrintingRecursion recursion{puzzle.colours, output.get()};
        recursion.moveTower(puzzle.colours.size(), puzzle.start[0], puzzle.goal[0]);
        state.counters["moves"] = static_cast<double>(recursion.printed);
    }
}

void listByPages(benchmark::State& state) {
    const hanoi::Puzzle puzzle = listedTower();
    const auto output = openNullDevice();
    for ([[maybe_unused]] const auto round : state) {
        const hanoi::Timeline timeline(puzzle);
        hanoi::listMoves(timeline, 0, timeline.length(), [&](std::string_view lines) {
            return std::fwrite(lines.data(), 1, lines.size(), output.get()) == lines.size();
        });
        state.counters["moves"] = static_cast<double>(timeline.length());
    }
}

void listingMemory(benchmark::State& state) {
    const auto megabytesFor = [](std::int64_t moves) {
        return peakMegabytes({.arguments = {"solve", "--moves", std::to_string(moves)},
                              .input = "1 3\n" + std::string(maxDisks, 't') + "\n",
                              .keepOutput = false});
    };
    for ([[maybe_unused]] const auto round : state) {
        state.counters["ratio"] = megabytesFor(maxListedMoves) / megabytesFor(maxListedMoves / 1000);
    }
}

void seekAnywhere(benchmark::State& state) {
    const hanoi::Timeline timeline(hanoi::generate(maxDisks, 1, hanoi::Arrangement::Scattered));
    Random random(1);
    for ([[maybe_unused]] const auto round : state) {
        const StepNumber step =
            absl::MakeInt128(static_cast<std::int64_t>(random.next() >> 1U), random.next()) %
            timeline.length();
        benchmark::DoNotOptimize(timeline.stateAt(step));
        benchmark::DoNotOptimize(timeline.moveAt(step));
    }
}

void describeHanoi() {
    measure("hanoi/list", listByPages);
    measure("hanoi/list/printf", listByRecursion);
    measure("hanoi/list/memory", listingMemory)->Iterations(1);
    measure("hanoi/seek", seekAnywhere);
    expectFaster("hanoi: listing 18 disks, against recursion with printf", "hanoi/list", "hanoi/list/printf",
                 25);
    expectCounter("hanoi: memory for 100 million moves over that for 100 thousand", "hanoi/list/memory",
                  "ratio", {.atMost = 1.1, .unit = "x"});
    expectWithin("hanoi: seeking to any step of 64 disks", "hanoi/seek", 100us);
}

} // namespace

TRIPTYCH_BENCH(describeHanoi)

} // namespace triptych::bench
