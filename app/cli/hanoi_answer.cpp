#include "app/cli/answers.h"
#include "app/console/console.h"
#include "core/common/limits.h"
#include "core/hanoi/listing.h"
#include "ui/common/wording/numbers.h"

#include <QCoreApplication>

#include <algorithm>

namespace triptych::app {
namespace {

struct HanoiAnswer {
    Q_DECLARE_TR_FUNCTIONS(triptych::app::HanoiAnswer)
};

} // namespace

ExitCode printAnswer(const hanoi::Puzzle& puzzle, const AnswerOptions& options) {
    const hanoi::Timeline timeline(puzzle);
    if (options.countOnly) {
        print(toDecimal(timeline.length()) + '\n');
        return ExitCode::Success;
    }
    const StepNumber skipped = options.firstMove.value_or(1) - 1;
    const StepNumber remaining = timeline.length() - skipped;
    if (skipped > 0 && remaining <= 0) {
        throw Exit{.message = HanoiAnswer::tr("--from is past the end: the solution has %1 move(s).", nullptr,
                                              ui::pluralOf(timeline.length()))
                                  .arg(ui::formatCount(timeline.length()))};
    }
    if (!options.moveCount && remaining > maxListedMoves) {
        throw Exit{
            .message =
                HanoiAnswer::tr(
                    "That would list %1 moves, and the limit is %2. Use --count for their number, or --from K --moves N for some of them.")
                    .arg(ui::formatCount(remaining), ui::formatCount(maxListedMoves))};
    }

    const StepNumber count = std::min(remaining, options.moveCount.value_or(remaining));
    hanoi::listMoves(timeline, skipped, count, [](std::string_view lines) {
        print(lines);
        return true;
    });
    return ExitCode::Success;
}

} // namespace triptych::app
