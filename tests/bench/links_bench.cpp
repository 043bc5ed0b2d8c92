#include "core/common/random.h"
#include "core/links/format.h"
#include "core/links/generator.h"
#include "core/links/scoring.h"
#include "core/links/solver/exact/formula.h"
#include "core/links/solver/solver.h"
#include "tests/bench/harness.h"
#include "tests/bench/links_boards.h"
#include "tests/bench/process.h"
#include "ui/common/files/reading.h"

#include <QDir>

#include <algorithm>

namespace triptych::bench {
namespace {

using namespace std::chrono_literals;
using links::Style;
using Boards = std::vector<links::Puzzle>;
using Milliseconds = std::chrono::duration<double, std::milli>;
using Stopwatch = std::chrono::steady_clock;

/// Plain SAT would take hours on some boards. Stopping it makes each ratio to it a lower bound.
constexpr auto plainSatLimit = 1s;
constexpr auto peerLimit = 10s;

/// Gives whether it found a full cover.
using Contender = std::function<bool(const links::Puzzle&)>;

bool coverInProcess(const links::Puzzle& puzzle) {
    return links::scoreAnswer(puzzle, links::solve(puzzle).answer).isFull();
}

/// The textbook encoding alone, on one thread, with loops cut as they turn up.
bool coverByPlainSat(const links::Puzzle& puzzle) {
    using Verdict = links::solver::Formula::Verdict;
    const auto deadline = Stopwatch::now() + plainSatLimit;
    const auto hasTime = [deadline](links::solver::Work) { return Stopwatch::now() < deadline; };
    const links::solver::Board board(puzzle);
    links::solver::Formula formula(board);
    Verdict verdict = Verdict::Looped;
    while (verdict == Verdict::Looped) {
        verdict = formula.solve(-1, hasTime);
    }
    return verdict == Verdict::Covered;
}

Contender coverBy(const Command& command) {
    return [command](const links::Puzzle& puzzle) {
        Command run = command;
        run.input = links::writePuzzle(puzzle);
        const Result<links::Answer> answer = links::readAnswer(runProcess(run).output, puzzle.size);
        return answer && links::scoreAnswer(puzzle, *answer).isFull();
    };
}

struct Trial {
    bool isFull;
    double milliseconds;
};

Trial trialOf(const Contender& contender, const links::Puzzle& puzzle) {
    const auto began = Stopwatch::now();
    const bool isFull = contender(puzzle);
    return {isFull, Milliseconds(Stopwatch::now() - began).count()};
}

/// Boards are made before the clock starts, and only if their benchmark is run.
using BoardSource = std::function<Boards()>;

BoardSource generatedBoards(const std::vector<int>& sides, Style style, int seeds,
                            std::optional<int> pairs = {}) {
    return [=] {
        Boards boards;
        for (const int side : sides) {
            for (int seed = 1; seed <= seeds; ++seed) {
                boards.push_back(
                    links::generate({{side, side}, static_cast<std::uint64_t>(seed), style, pairs}).puzzle);
            }
        }
        return boards;
    };
}

/// Nothing if any file is not a board, so that none is skipped unnoticed.
Boards boardsIn(const std::string& folder) {
    Boards boards;
    for (const QFileInfo& file :
         QDir(QString::fromStdString(folder)).entryInfoList(QDir::Files, QDir::Name)) {
        const Result<links::Puzzle> puzzle = links::readPuzzle(ui::readFile(file.filePath()).value_or(""));
        if (!puzzle) {
            qWarning("%s is not a connection grid.", qPrintable(file.filePath()));
            return {};
        }
        boards.push_back(*puzzle);
    }
    return boards;
}

void measureOnce(const std::string& name, const BoardSource& source,
                 const std::function<void(const Boards&, benchmark::State&)>& body) {
    measure(name, [=](benchmark::State& state) {
        const Boards boards = source();
        if (boards.empty()) {
            state.SkipWithError("There are no boards.");
        }
        while (state.KeepRunning()) {
            body(boards, state);
        }
    })->Iterations(1);
}

void measureBoards(const std::string& name, const BoardSource& source, const Contender& contender) {
    measureOnce(name, source, [contender](const Boards& boards, benchmark::State& state) {
        std::vector<double> times;
        int full = 0;
        for (const links::Puzzle& puzzle : boards) {
            const Trial trial = trialOf(contender, puzzle);
            full += trial.isFull ? 1 : 0;
            times.push_back(trial.milliseconds);
        }
        std::ranges::sort(times);
        state.counters["full"] = full;
        state.counters["missed"] = static_cast<double>(times.size()) - full;
        state.counters["median"] = times[times.size() / 2];
        state.counters["p99"] = times[(times.size() - 1) * 99 / 100];
        state.counters["slowest"] = times.back();
    });
}

void describeBoards(const std::string& key, const std::string& label, const BoardSource& source,
                    const Contender& contender) {
    const std::string name = "links/" + key + "/solve";
    measureBoards(name, source, contender);
    expectCounter("links, " + label + ", not covered", name, "missed", {.atMost = 0});
    expectCounter("links, " + label + ", median", name, "median", {.unit = "ms"});
    expectCounter("links, " + label + ", slowest", name, "slowest", {.unit = "ms"});
}

void describePlainSat(const std::string& key, const std::string& label, const BoardSource& source) {
    const std::string name = "links/" + key + "/plain-sat";
    measureBoards(name, source, coverByPlainSat);
    expectCounter("links, " + label + ", not covered by plain SAT in 1 s", name, "missed", {});
    expectFaster("links, " + label + ", against plain SAT", "links/" + key + "/solve", name, std::nullopt);
}

/// Both run as whole processes, in turn on each board. Only the boards that the peer covers count.
void describePeer(const BoardSource& source, const Contender& ours, Command peer) {
    peer.patience = peerLimit;
    const std::string name = "links/folder/peer";
    measureOnce(name, source, [ours, theirs = coverBy(peer)](const Boards& boards, benchmark::State& state) {
        state.counters["full"] = 0;
        for (const links::Puzzle& puzzle : boards) {
            if (const Trial trial = trialOf(theirs, puzzle); trial.isFull) {
                const Trial own = trialOf(ours, puzzle);
                state.counters["full"].value += 1;
                state.counters["theirs"].value += trial.milliseconds;
                state.counters["ours"].value +=
                    own.isFull ? own.milliseconds : Milliseconds(peerLimit).count();
                state.counters["ratio"] = state.counters["theirs"] / state.counters["ours"];
            }
        }
    });
    expectCounter("links, folder, covered by the peer", name, "full", {});
    expectCounter("links, those boards, the peer's total", name, "theirs", {.unit = "ms"});
    expectCounter("links, those boards, our total", name, "ours", {.unit = "ms"});
    expectCounter("links, those boards, against the peer", name, "ratio", {.atLeast = 1, .unit = "x"});
}

/// Each program gets all the boards in one text, with a blank line between them.
void describePeerOnAll(const BoardSource& source, const Command& peer) {
    const std::string name = "links/folder/all";
    measureOnce(name, source, [peer](const Boards& boards, benchmark::State& state) {
        Command theirs = peer;
        theirs.keepOutput = false;
        for (const links::Puzzle& puzzle : boards) {
            theirs.input += links::writePuzzle(puzzle) + '\n';
        }
        const Command ours{.arguments = {"solve", "--all"}, .input = theirs.input, .keepOutput = false};
        const std::optional<Duel> times = timeInTurn(ours, theirs, 21);
        if (!times) {
            state.SkipWithError("A program did not cover all the boards.");
            return;
        }
        state.counters["ours"] = times->first.count();
        state.counters["theirs"] = times->second.count();
        state.counters["ratio"] = times->second / times->first;
    });
    expectCounter("links, the folder in one file, the peer", name, "theirs", {.unit = "ms"});
    expectCounter("links, the folder in one file, solve --all", name, "ours", {.unit = "ms"});
    expectCounter("links, the folder in one file, against the peer", name, "ratio",
                  {.atLeast = 2, .unit = "x"});
}

/// Far more pairs than fit, at random. The ends stand apart, off the border and on both colours, so that no
/// cheap proof ends the search.
links::Puzzle tangledBoard(int side, int pairs) {
    std::array<std::vector<Cell>, 2> places;
    for (int row = 1; row < side - 1; row += 2) {
        for (int column = 1; column < side - 1; column += 3) {
            places[(row + column) % 2].push_back({row, column});
        }
    }
    Random random(1);
    random.shuffle(places[0]);
    random.shuffle(places[1]);
    links::Puzzle puzzle{{side, side}, {}};
    for (int pair = 0; pair < pairs; ++pair) {
        puzzle.pairs.push_back({std::to_string(pair + 1), {places[0][pair], places[1][pair]}});
    }
    return puzzle;
}

void describeLimits() {
    // The smallest is about the largest that SAT takes. An odd side fails by parity, which starts other
    // methods.
    const BoardSource crowded = [] {
        return Boards{tangledBoard(64, 100), tangledBoard(159, 1000), tangledBoard(160, 1000)};
    };
    measureOnce("links/limits", crowded, [](const Boards& boards, benchmark::State& state) {
        double late = 0;
        double megabytes = 0;
        for (const links::Puzzle& puzzle : boards) {
            for (const auto limit : {20ms, 150ms, 500ms, 2000ms}) {
                const auto due = Stopwatch::now() + limit;
                benchmark::DoNotOptimize(links::solve(puzzle, {limit}));
                if (Stopwatch::now() < due) {
                    state.SkipWithError("A search ended before its limit, so it measures nothing.");
                }
                late = std::max(late, Milliseconds(Stopwatch::now() - due).count());
            }
            megabytes = std::max(megabytes, peakMegabytes({.arguments = {"solve", "--time-limit", "10"},
                                                           .input = links::writePuzzle(puzzle)}));
        }
        state.counters["late"] = late;
        state.counters["MB"] = megabytes;
    });
    expectCounter("links, crowded boards, past the time limit", "links/limits", "late",
                  {.atMost = 300, .unit = "ms"});
    expectCounter("links, crowded boards, memory", "links/limits", "MB", {.atMost = 1000, .unit = "MB"});
}

/// Sides from `least` to `most`, each with from half as many pairs up to as many, within the task's 26.
BoardSource freshBoards(int count, int least, int most,
                        const std::function<links::Puzzle(int, int, Random&)>& make) {
    return [=] {
        Random random(1);
        Boards boards;
        while (std::ssize(boards) < count) {
            const int side = random.between(least, most);
            boards.push_back(make(side, std::min(random.between(side / 2, side), 26), random));
        }
        return boards;
    };
}

void describeFreshBoards() {
    const auto generated = [](Style style, bool hasObstacles) {
        return [=](int side, int pairs, Random& random) {
            const int obstacles = hasObstacles ? side * side / 20 : 0;
            return links::generate({{side, side}, random.next(), style, pairs, obstacles, obstacles}).puzzle;
        };
    };
    // These are hardest with about as many pairs as the side is long.
    const auto nearlyTaut = [](int side, int /*pairs*/, Random& random) {
        return nearlyTautBoard(side, std::min(side, 26), random);
    };
    const std::vector<std::pair<std::string, BoardSource>> kinds{
        {"maze", freshBoards(400, 10, 50, mazeBoard)},
        {"cut-path", freshBoards(400, 10, 50, cutPathBoard)},
        {"loose", freshBoards(400, 10, 50, generated(Style::Loose, false))},
        {"tight", freshBoards(400, 10, 40, generated(Style::Tight, false))},
        {"nearly-taut", freshBoards(400, 22, 30, nearlyTaut)},
        {"obstacles", freshBoards(100, 10, 30, generated(Style::Loose, true))}};
    for (const auto& [kind, source] : kinds) {
        describeBoards("fresh/" + kind, "fresh " + kind, source, coverInProcess);
        expectCounter("links, fresh " + kind + ", 99 in 100 within", "links/fresh/" + kind + "/solve", "p99",
                      {.atMost = kind == "obstacles" ? std::nullopt : std::optional(1000.0), .unit = "ms"});
    }
}

void describeScatteredBoards() {
    const auto make = [](int side, int pairs, Random& random) {
        return scatteredBoard(side, pairs * 2 / 3, random);
    };
    measureOnce(
        "links/scattered", freshBoards(100, 10, 40, make), [](const Boards& boards, benchmark::State& state) {
            state.counters["unsettled"] = 0;
            for (const links::Puzzle& puzzle : boards) {
                std::stop_source stop;
                const auto stopAtProof = [&stop](const links::Solution& best) {
                    if (best.proof) {
                        stop.request_stop();
                    }
                };
                const links::Solution solution = links::solve(puzzle, {2s, stop.get_token(), stopAtProof});
                const char* const failure = solution.proof ? "refuted" : "unsettled";
                state.counters[solution.outcome == Outcome::Solved ? "full" : failure].value += 1;
            }
        });
    expectCounter("links, 100 scattered boards, unsettled in 2 s", "links/scattered", "unsettled", {});
}

void describeLinks() {
    for (const auto& [key, style] : {std::pair("tight", Style::Tight), std::pair("loose", Style::Loose)}) {
        const BoardSource source = generatedBoards({10, 15, 20, 30, 50}, style, 3);
        const std::string label = std::string("15 ") + key + " boards to 50x50";
        describeBoards(key, label, source, coverInProcess);
        describePlainSat(key, label, source);
    }
    describeBoards("160x160", "3 loose 160x160, 26 pairs", generatedBoards({160}, Style::Loose, 3, 26),
                   coverInProcess);
    describeFreshBoards();
    describeScatteredBoards();
    describeLimits();

    const auto folder =
        option("boards", "A folder of connection grids that have full covers, to solve with triptych-cli.");
    const auto peer = option(
        "peer", "With --boards: a command that reads a grid on standard input and prints the task's output.");
    const auto peerOnAll = option("peer-all", "Likewise, for a command that reads many grids.");
    if (folder) {
        const BoardSource source = [folder] { return boardsIn(*folder); };
        const Contender ours = coverBy({.arguments = {"solve", "--puzzle", "links"}});
        describeBoards("folder", "folder", source, ours);
        describePlainSat("folder", "folder", source);
        if (peer) {
            describePeer(source, ours, commandFrom(*peer));
        }
        if (peerOnAll) {
            describePeerOnAll(source, commandFrom(*peerOnAll));
        }
    }
}

} // namespace

TRIPTYCH_BENCH(describeLinks)

} // namespace triptych::bench
