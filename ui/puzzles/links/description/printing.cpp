#include "ui/puzzles/links/description/printing.h"

#include "core/links/format.h"
#include "core/links/solver/solver.h"
#include "ui/common/wording/language.h"
#include "ui/common/wording/tr.h"
#include "ui/puzzles/links/description/faults.h"

namespace triptych::ui::links {
namespace {

/// The figures are copied, so that they can be put into words later.
std::function<QString()> standing(const Puzzle& puzzle, const Solution& solution) {
    return [joined = solution.pairsJoined, pairs = puzzle.pairs.size(), covered = solution.cellsCovered,
            area = puzzle.size.area(), score = solution.score] {
        return Tr::tr("pairs %1/%2, cells %3/%4, score %5")
            .arg(joined)
            .arg(pairs)
            .arg(covered)
            .arg(area)
            .arg(currentLocale().toString(score, 'f', 3));
    };
}

QString whyNoCover(const Puzzle& puzzle, const Solution& solution) {
    if (solution.proof) {
        return Tr::tr("There is no full cover. %1").arg(describe(*solution.proof, puzzle));
    }
    return solution.outcome == Outcome::Cancelled
               ? Tr::tr("Interrupted. A full cover may still exist.")
               : Tr::tr("Time ran out. A full cover may still exist: try a longer --time-limit.");
}

} // namespace

Outcome printAnswer(const Puzzle& puzzle, std::chrono::milliseconds timeLimit, SolveContext& context) {
    const auto report = [&](const Solution& best) {
        if (best.cellsCovered < puzzle.playableArea() || best.pairsJoined < std::ssize(puzzle.pairs)) {
            context.reportProgress(standing(puzzle, best));
        }
    };
    // On a larger board even the first answer may take long enough to be interrupted.
    constexpr int quickArea = 20 * 20;
    if (puzzle.size.area() > quickArea) {
        report({});
    }
    const Solution solution = solve(puzzle, {.timeLimit = timeLimit,
                                             .stop = context.stopToken(),
                                             .onImproved = report,
                                             .singleThreaded = context.sharesCores()});
    context.print(writeAnswer(solution.answer, puzzle.size));
    if (solution.outcome != Outcome::Solved) {
        context.remark(whyNoCover(puzzle, solution));
        const QString verdict = solution.provedBest ? Tr::tr("The best possible answer: %1.")
                                                    : Tr::tr("The best answer found: %1.");
        context.remark(verdict.arg(standing(puzzle, solution)()));
    }
    return solution.outcome;
}

} // namespace triptych::ui::links
