#include "app/cli/answers.h"
#include "app/console/console.h"
#include "core/links/format.h"
#include "core/links/solver/solver.h"
#include "ui/common/wording/faults.h"

#include <QCoreApplication>
#include <QLocale>

#include <future>
#include <mutex>

namespace triptych::app {
namespace {

struct LinksAnswer {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::LinksAnswer)
};

QString standing(const links::Puzzle& puzzle, const links::Solution& solution) {
    return LinksAnswer::tr("pairs %1/%2, cells %3/%4, score %5")
        .arg(solution.pairsJoined)
        .arg(puzzle.pairs.size())
        .arg(solution.cellsCovered)
        .arg(puzzle.size.area())
        .arg(QLocale().toString(solution.score, 'f', 3));
}

/// Searches on another thread, while this one shows progress and watches for Ctrl-C.
links::Solution search(const links::Puzzle& puzzle, std::chrono::milliseconds timeLimit,
                       const DeferredInterrupt& interrupt) {
    using namespace std::chrono;
    std::mutex bestMutex;
    links::Solution best;
    std::stop_source stop;
    const links::SolveOptions options{
        .timeLimit = timeLimit, .stop = stop.get_token(), .onImproved = [&](const links::Solution& improved) {
            const std::scoped_lock lock(bestMutex);
            best = improved;
        }};
    const auto began = steady_clock::now();
    auto result = std::async(std::launch::async, [&] { return links::solve(puzzle, options); });

    ProgressLine progress;
    while (result.wait_for(50ms) != std::future_status::ready) {
        if (interrupt.requested()) {
            stop.request_stop();
        }
        const auto elapsed = duration_cast<seconds>(steady_clock::now() - began);
        const std::scoped_lock lock(bestMutex);
        progress.show(
            LinksAnswer::tr("%1 s: %2. Ctrl-C stops.").arg(elapsed.count()).arg(standing(puzzle, best)));
    }
    return result.get();
}

} // namespace

ExitCode printAnswer(const links::Puzzle& puzzle, const AnswerOptions& options) {
    const DeferredInterrupt interrupt;
    const links::Solution solution = search(puzzle, options.timeLimit, interrupt);
    print(links::writeAnswer(solution.answer, puzzle.size));
    if (solution.outcome == Outcome::Solved) {
        return ExitCode::Success;
    }

    if (solution.proof) {
        remark(LinksAnswer::tr("There is no full cover. %1").arg(ui::describe(*solution.proof, puzzle)));
    } else if (interrupt.requested()) {
        remark(LinksAnswer::tr("Interrupted. A full cover may still exist."));
    } else {
        remark(LinksAnswer::tr("Time ran out. A full cover may still exist: try a longer --time-limit."));
    }
    const QString verdict = solution.provedBest ? LinksAnswer::tr("The best possible answer: %1.")
                                                : LinksAnswer::tr("The best answer found: %1.");
    remark(verdict.arg(standing(puzzle, solution)));
    if (interrupt.requested()) {
        return ExitCode::Interrupted;
    }
    return solution.proof ? ExitCode::FallsShort : ExitCode::OutOfTime;
}

} // namespace triptych::app
